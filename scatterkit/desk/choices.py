"""The house rules and the tie-breaks, in the words of the settings page."""

RULES = {
    "unfinished": (
        "If the cards run out",
        {"leader-wins": "The leader wins", "no-winner": "Nobody wins"},
    ),
    "tie": ("A tie for the win", {"share": "Is shared", "play-on": "Is played on"}),
    "game": (
        "A game lasts",
        {"per-round": "One round", "across-rounds": "Until somebody wins, across rounds"},
    ),
    "bonus": (
        "Alliteration, as in Mickey Mouse",
        {
            "flat": "Earns one more point",
            "per-word": "Earns one for each further word",
            "off": "Earns nothing",
        },
    ),
    "names": (
        "That bonus is for",
        {
            "guess": "Names and titles, ticked or not",
            "marked": "Only answers ticked as names",
            "capitals": "Names that are ticked or capitalised",
            "all": "Any answer",
        },
    ),
    "plurals": (
        "Rose and roses are",
        {"same": "The same answer", "different": "Different answers"},
    ),
    "spelling": ("A misspelling", {"forgiven": "Is forgiven", "counts": "Scores nothing"}),
    "tied_vote": ("A tied vote", {"reject": "Rejects the answer", "accept": "Accepts the answer"}),
}
TIE_BREAKS = {
    "wins": "Most wins",
    "points": "Most points",
    "points-per-slot": "Most points for each line played",
    "head-to-head": "Who beat whom",
    "opponents-strength": "The stronger opponents",
}
