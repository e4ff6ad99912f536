"""Whoever uses the desk has no terminal, so none of its messages may send them to one."""

import ast
import re

from organiser import ROOT

TERMINAL = re.compile(r"(?<![\w-])--[a-z]|scatterkit [a-z-]+ ?(`|$|--)|pip install|`[a-z_ ]+:?`")
# Each is a module and a function, or none for the module's own constants.
ONLY_IN_A_TERMINAL = """base/files:_spare_inputs desk/serving:_listening fit/model:with_fit
    event/folder:event_folder_or_refusal event/folder:find_event
    jobs/decks:teach_deck jobs/handouts:_may_write jobs/handouts:write_handouts jobs/load:_contest
    jobs/programme:one_game jobs/scan:photo_home printing/calibration:calibration_pdf
    printing/card_options:__post_init__ reports/questions:_why scan/recogniser:__init__"""
WORDED_BY_THE_DESK = """base/hub:install base/remedies: jobs/scan:_other_writing
    scan/model:find_model scan/pages:read"""
# Somebody has typed in a file by hand, and is told where in it the slip is.
ABOUT_A_TYPED_FILE = """deck/load:read_deck deck/write:
    drawing/template:_check_title drawing/template:_check_contrast event/folder:load_event
    event/rulings:_ruling event/rulings:rulings_in sheets/cards:read_cards sheets/entry_workbook:
    sheets/untouched:"""


def sentences(node, inside=""):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield inside, node.value
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        inside = node.name if isinstance(node, ast.FunctionDef) else inside
        for child in ast.iter_child_nodes(node):
            yield from sentences(child, inside)


def test_no_message_that_the_desk_can_show_names_a_flag_a_command_or_a_key():
    package = ROOT / "scatterkit"
    found = set()
    for path in package.rglob("*.py"):
        name = path.relative_to(package).with_suffix("").as_posix()
        for function, text in sentences(ast.parse(path.read_text("utf-8"))):
            if TERMINAL.search(text) and not name.startswith("cli/"):
                found.add(f"{name}:{function}")
    assert found <= {*f"{ONLY_IN_A_TERMINAL} {WORDED_BY_THE_DESK} {ABOUT_A_TYPED_FILE}".split()}


def test_no_page_does_either():
    for path in (ROOT / "scatterkit/desk/web").glob("*.html"):
        assert not TERMINAL.search(re.sub(r"<[^>]*>", "", path.read_text("utf-8"))), path.name
