# Navy, red and gold on cream.
#
# Use a copy with --template FILE, and test it with `scatterkit template check FILE`.
# A key that is left out takes its classic value. Paths start from this file's folder.
format: 1

title: Categories       # heads pads and card backs; an event's own title comes first
logo:                   # a PNG or JPEG to go beside the title

colours:                # keep the quotes: a bare # starts a comment
  ink: "#1d2b53"        # text, lines and the edge of a card
  accent: "#d94f30"     # the clue's band, numbers and small headings
  highlight: "#f2b632"  # ornament
  tint: "#fbf7ee"       # the face of a card, and shading

fonts:                  # TrueType files; left empty, Noto Sans (Latin, Greek and Cyrillic)
  regular:
  bold:

card:
  style: solid          # solid, or outline to save ink
  category_size: 44     # in points on a poker card, at most: long text shrinks
  clue_size: 11

pad:                    # the least room for an answer, in mm; more room takes more pages
  line_width: 44
  line_height: 7
