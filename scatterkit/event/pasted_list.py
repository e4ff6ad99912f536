"""The names in a list that has no columns, as it is pasted from mail, Word or a chat."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from scatterkit.base.problems import InputError, refusal
from scatterkit.event.roster import UNCLEAR_COLUMNS
from scatterkit.event.written_names import (
    LATER_MARK,
    WrittenName,
    is_detail,
    is_given_name,
    is_suffix,
    name_in,
    starts_with_a_given_name,
    turned_round,
    unmarked,
)
from scatterkit.tabular.headings import called, heading_key
from scatterkit.words import lexicon
from scatterkit.words.text import LINKS, fold, split_words

_LONGEST_LINE = 100_000
_FAINT_MARK = re.compile(r"^(\d{1,4} +|@)(?=[^\W\d])")
_STAMP = re.compile(  # of a chat, or of a quotation in a mail
    r"^(?:(?P<chat>\[[^\]]*\d:\d\d[^\]]*\]|[\d/.]{6,10},? \d\d?:\d\d(?:\s?[apAP][mM])? -)"
    r" [^:]{1,40}:|>[> ]*)"
)
_MAIL_FIELD = re.compile(r"(?i)(from|sent|date|subject|re|fwd?|von|betreff|objet|asunto):")
_ADDRESSEES = re.compile(r"(?i)(to|b?cc):")
_GREETING = re.compile(
    r"(hi|hiya|hello|hey|dear|(good )?(morning|afternoon|evening)|greetings|bonjour|bonsoir|salut"
    r"|chere?s?|hallo|lieber?|guten (tag|morgen|abend)|sehr geehrter?|hola|buen[oa]s|estimad[oa]s?"
    r"|querid[oa]s?)\b(?!-)"
)
_SIGN_OFF = re.compile(
    r"((many )?thanks|thank you|thx|cheers|((kind|best|warm|with) )*(regards|wishes)|all the best"
    r"|(yours )?(sincerely|faithfully)|see you|sent from|get outlook|merci|(bien )?cordialement"
    r"|a bientot|danke|vielen dank|(viele|liebe|beste|mit freundlichen) grussen?|(muchas )?gracias"
    r"|(un )?saludos?|atentamente)\b|(best|love|yours|warmly),$|best$|--$"
)
_SIGNED = re.compile(r"(?i:best|love|yours|warmly), |\w+ x+$")
_TEACHER = re.compile(r"(Mrs?|Ms|Miss|Mx|Dr|Mme|Frau|Herr|Sra?)\.? ")
_TITLE = re.compile(
    r"\b(players|names|pupils|students|roster|entrants|entries|attendees|participants|guests|list"
    r"|register|class|year|grade|sign.?ups?|quiz|tournament|scattergories|joueurs|eleves|classe"
    r"|liste|spieler|teilnehmer|klasse|jugadores|alumnos|lista|clase|club)\b"
    r"|^(mon|tues|wednes|thurs|fri|satur|sun)day\b.*(\d|night|evening)"
    r"|^(table|group|team|round|page|total|tisch|mesa)\W+(\d+|\w)\b|^#+ |^sep=|^(boys|girls)$"
)
_HEADINGS = {heading_key(name) for column in ("player", "last") for name in called(column)}
# Words of sentences that no name has in lower case.
_TALK = re.compile(
    r"\b(is|are|was|am|be|will|would|can|can['’]t|cannot|might|has|have|[Hh]ere|[Pp]lease"
    r"|I['’](?:m|ll|ve)|I(?= [a-z])|[Ww]e|you|me|your|our|[Tt]his|these|they|there|if|not|for"
    r"|too|also|needs?|wants?|wrote|[Vv]oici|sont|est|pour|vous|[Hh]ier|sind|ist|für|[Aa]quí|están"
    r"|para)\b"
)
_AND = re.compile(r"\s(?:and|&|et|und|y)\s")


@dataclass
class ListLine:
    place: str
    written: str
    text: str = ""  # without its bullet or number
    marked: bool = False  # it had one, or stands in a fence
    in_chat: bool = False
    after_a_gap: bool = False
    label: str = ""  # what led up to its names
    is_names: bool = False
    people: list[WrittenName] = field(default_factory=list)
    turned: bool = False  # its surname came first


def read_lines(written: Sequence[tuple[str, str]]) -> list[ListLine]:
    """Each line that has words, from its place and its text, with the people whom it names."""
    lines = list(_worded(written))
    if lines and _is_heading(lines[0]):
        del lines[0]
    # 50 Cent is a name, unless the other lines start in the same way.
    if sum(bool(_FAINT_MARK.match(line.text)) for line in lines) * 2 > max(2, len(lines)):
        for line in (line for line in lines if _FAINT_MARK.match(line.text)):
            line.text, line.marked = _FAINT_MARK.sub("", line.text), True
    _find_names(lines)
    _read_names([line for line in lines if line.is_names])
    return lines


def is_greeting(text: str) -> bool:
    return bool(_GREETING.match(fold(text)))


def is_sign_off(text: str) -> bool:
    return bool(_SIGN_OFF.match(fold(text)))


def _worded(written: Sequence[tuple[str, str]]) -> Iterator[ListLine]:
    fenced = gap = False
    for place, whole in written:
        if len(whole) > _LONGEST_LINE:
            raise refusal(place, "The line is far too long.", "Write one name on each line.")
        text = whole.strip("\u200e\ufeff ")
        if stamp := _STAMP.match(text):
            text = text[stamp.end() :]
        if re.fullmatch(r"\s*(```|~~~)\w*\s*", text):
            fenced = not fenced
            continue
        text, marked = unmarked(text.replace("```", ""))
        if any(map(str.isalnum, text)) or text == "--":
            chat = bool(stamp and stamp["chat"])
            yield ListLine(place, whole.strip(), text, marked or fenced, chat, gap)
            gap = False
        else:
            gap = True


def _find_names(lines: list[ListLine]) -> None:
    """Set aside greetings, headings, sentences and signatures."""
    begun = signed = False
    for at, line in enumerate(lines):
        if not line.marked and (is_sign_off(line.text) or _is_signature(lines, at)):
            more = sum(starts_with_a_given_name(later.text) for later in lines[at + 1 : at + 9])
            signed = begun and not line.in_chat and more < 3
        elif line.marked or not signed:
            line.is_names = not _is_heading(line) and _may_be_names(line, begun)
            begun = begun or (line.is_names and not _is_title(line))
    found = [line for line in lines if line.is_names]
    titles = [line for line in found if _is_title(line)]
    if len(titles) < len(found) - 1 or len(titles) == 1:  # or else they are Team 1 and Team 2
        for line in titles:
            line.is_names = False
    for above, line in pairwise(lines):
        line.after_a_gap = line.after_a_gap or not above.is_names
    for line in _outside_the_list([line for line in found if line.is_names]):
        line.is_names = False
    if not any(line.is_names for line in lines):
        for line in (line for line in lines if _ADDRESSEES.match(line.text)):
            line.text, line.is_names = line.text.partition(":")[2], True


def _is_signature(lines: list[ListLine], at: int) -> bool:
    """A last line such as `Best, Pat` or `Mrs Patel`, unless the line above has that form too."""
    if not 0 < at == len(lines) - 1:
        return False
    line, above = lines[at], lines[at - 1]
    if line.after_a_gap and not above.after_a_gap and _TEACHER.match(line.text):
        return True
    return bool(_SIGNED.match(line.text)) and (", " not in above.text or "," not in line.text)


def _may_be_names(line: ListLine, begun: bool) -> bool:
    """Also cuts off what leads up to the names, as in `The players are Ada, Bo and Cy`."""
    text = line.text
    if text.endswith(":") or _MAIL_FIELD.match(text) or _ADDRESSEES.match(text):
        return False
    if label := re.match(r"([^:(\[<\t]+):\s+(.+)", text):
        own = starts_with_a_given_name(label[1]) and not starts_with_a_given_name(label[2])
        if own and "," not in label[2]:
            text = f"{label[1]} - {label[2]}"
        else:
            text, line.label = label[2], label[1]
    said = name_in(text).name
    if _is_sentence(said) and (talk := list(_TALK.finditer(said))):
        before, after = said[: talk[0].start()], said[talk[-1].end() :]
        if after.count(",") > 1 or (after.count(",") == 1 and _AND.search(after)):
            text = re.sub(r"^[^A-ZÀ-ÞĀ-ſ]*", "", after)
            line.label = said.removesuffix(text).strip()
        elif line.marked and before.istitle():
            text = f"{before.rstrip(', ')} - {text[len(before) :]}"
        else:
            return False
    elif not line.marked:
        greets = is_greeting(text) and (line.in_chat or not begun)
        if greets or said.endswith("?") or _is_prose(said):
            return False
    line.text = text
    return True


def _is_sentence(text: str) -> bool:
    """By its capitals, which We Are The Champions and will smith have all alike."""
    words = text.split()
    if text.islower():
        return len(words) > 2 or not starts_with_a_given_name(text)
    return any(word.islower() and word not in LINKS for word in words) or bool(
        re.search(r"\b(is|are|for the)\b", text)
    )


def _is_prose(text: str) -> bool:
    if not text[:1].isupper() or not _is_sentence(text):
        return False
    if "," not in text and len(re.findall(r" [a-zà-ÿ]{4}", text)) > 1:
        return True
    return _is_everyday(text)


def _is_everyday(text: str) -> bool:
    return not starts_with_a_given_name(text) and all(
        word.isdecimal() or lexicon.rarity(word) <= 3 for word in split_words(text)
    )


def _is_heading(line: ListLine) -> bool:
    """Such as `Name` or `Students`."""
    plain = not re.search(r"[\d(]", line.text) and not is_given_name(line.text)
    numbered = line.marked and line.text != line.written
    return plain and not numbered and heading_key(line.text).removesuffix("s") in _HEADINGS


def _is_title(line: ListLine) -> bool:
    name = name_in(line.text).name or line.text
    if re.search(r"\d:\d\d", name):  # the time over a message in a chat
        return True
    if line.marked or starts_with_a_given_name(name) or re.search(r"[\t,]|^The ", name):
        return False
    return bool(_TITLE.search(fold(name)))


def _outside_the_list(lines: list[ListLine]) -> Iterator[ListLine]:
    """A title or a signature shows by standing apart from the list."""
    marked = [at for at, line in enumerate(lines) if line.marked]
    if len(marked) > 1 and len(marked) * 2 >= len(lines):
        inside = True
        for line in lines[marked[0] :]:
            inside = line.marked or (inside and not line.after_a_gap)
            if not inside:
                yield line
        # A selection in Word often misses the first number.
        lost_its_number = lines[marked[0]].written.startswith("2")
        for at, line in enumerate(lines[: marked[0]], 1):
            named = starts_with_a_given_name(line.text) and not lines[marked[0]].after_a_gap
            if not (named or (lost_its_number and at == marked[0])):
                yield line
    elif len(lines) > 2 and lines[1].after_a_gap:
        double_spaced = all(line.after_a_gap for line in lines[2:])
        if not double_spaced and _is_everyday(lines[0].text):
            yield lines[0]


def _split(text: str, at: str) -> list[str]:
    """The parts of a text, where brackets and quotes keep theirs together."""
    parts = re.findall(rf"""(?:"[^"]*"|\([^()]*\)|<[^<>]*>|(?!{at}).)+""", text)
    return [part.strip(" ,;|\t") for part in parts if part.strip(" ,;|\t")]


def _people_among(parts: list[str]) -> list[WrittenName]:
    """A detail, or a suffix such as Jr., belongs to the name beside it."""
    people: list[WrittenName] = []
    for part in parts:
        person = name_in(re.sub(r"^(and|&) | (and|&)$", "", part))
        if people and is_suffix(person.name):
            people[-1] = person._replace(name=f"{people[-1].name}, {person.name}")
        elif person.name and not is_detail(person.name):
            people.append(person)
        elif people:
            people[-1] = people[-1]._replace(aside=f"{people[-1].aside}, {part}".strip(", "))
    return people


def _read_names(lines: list[ListLine]) -> None:
    by_commas, by_marks = [], []
    for line in lines:
        items = [item for part in LATER_MARK.split(line.text) for item in _split(part, r";\s")]
        if len(items) > 1:
            line.people = _people_among([unmarked(item)[0] for item in items])
            by_marks.append(line)
        elif len(cells := _people_among(_split(line.text, r"[\t;|]|,(?!\s)"))) != 1:
            if cells and len(lines) > 1:
                raise refusal(line.place, *UNCLEAR_COLUMNS)
            line.people = cells
        elif re.search(r'[\t;|]|,(?!\s|$)|^"', line.text) and not re.search(r'>,|",\s', line.text):
            line.people = cells
        else:
            line.people = _people_among(_split(line.text, ","))
            by_commas.append(line)
    _refuse_columns(by_marks)
    _read_commas(by_commas, alone=len(lines) == 1)
    for line in lines:
        turned = [person._replace(name=turned_round(person.name)) for person in line.people]
        line.turned, line.people = turned != line.people, turned


def _read_commas(lines: list[ListLine], alone: bool) -> None:
    """A comma parts two people, or a surname from a first name. The whole list says which."""
    pairs = [line for line in lines if len(line.people) == 2 and "@" not in line.people[0].aside]
    longer = [line for line in lines if len(line.people) > 2]
    if alone or (longer and len(longer) >= len(pairs)) or _are_two_people(pairs):
        _refuse_columns(longer)
        for line in (line for line in lines if alone or len(line.people) > 1):
            if line.people and len(names := _AND.split(line.people[-1].name)) > 1:
                *others, last = map(WrittenName, names)
                line.people[-1:] = [*others, last._replace(aside=line.people[-1].aside)]
        _mend_wrapped_names(lines)
        return
    if longer:
        raise _unclear(longer[0])
    for line in pairs:
        surname, first = line.people
        if first.name.islower() and not surname.name.islower():  # Ada Okoro, vegetarian
            line.people = [WrittenName(surname.name, first.name)]
        else:
            line.people = [
                WrittenName(f"{surname.name}, {first.name}", first.aside or surname.aside)
            ]


def _are_two_people(pairs: list[ListLine]) -> bool:
    names = [[p.name for p in line.people] for line in pairs if not line.people[1].name.islower()]
    left, right = (sum(starts_with_a_given_name(pair[at]) for pair in names) for at in (0, 1))
    if names and all(" " in name for pair in names for name in pair):
        return left > 0 or right < max(2, len(names))  # but García López, María José is one
    if left * 2 > len(names) and left >= right:
        if all(line.label for line in pairs):
            return True
        raise _unclear(next(x for x in pairs if starts_with_a_given_name(x.people[0].name)))
    return False


def _unclear(line: ListLine) -> InputError:
    cause = f'It is not clear how many people "{line.text[:80]}" names.'
    return refusal(line.place, cause, "Write one name on each line, with no comma in it.")


def _refuse_columns(lines: list[ListLine]) -> None:
    """Such as `Ada, Okoro, Red` on every line."""
    if len(lines) > 1 and len({len(line.people) for line in lines}) == 1:
        for column in zip(*(line.people for line in lines), strict=True):
            names = sum(" " in name or starts_with_a_given_name(name) for name, _ in column)
            if names * 2 <= len(column):
                raise refusal(lines[0].place, *UNCLEAR_COLUMNS)


def _mend_wrapped_names(lines: list[ListLine]) -> None:
    """A mail program may end a line between a first name and its surname."""
    for line, following in pairwise(lines):
        if len(line.people) > 2 and following.people and not line.text.endswith(","):
            *whole, start = (person.name for person in line.people)
            end = following.people[0]
            if all(" " in name for name in whole) and " " not in start + end.name:
                line.people[-1] = end._replace(name=f"{start} {end.name}")
                del following.people[0]
