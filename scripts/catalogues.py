"""Bring the gettext catalogues up to date with the code, and list what is wrong in them (docs/languages.md).

.venv/dev/bin/python -m scripts.catalogues [LANGUAGE ...]
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from five_towers.learning.lessons import lessons
from five_towers.rules.refusals import SENTENCES, Plural
from five_towers.words.language import PLACEHOLDER
from five_towers.words.languages import CATALOGUES

PACKAGE = CATALOGUES.parent.parent
KEYWORDS = {"_": None, "cause": None, "markup": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
METHODS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
_CALL = re.compile(r"\b(_|ngettext|pgettext)\(\s*((?:(?:\"(?:[^\"\\\n]|\\.)*\"|'[^'\n]*')[,\s]*)+)")
_COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)
_TAG = re.compile(r"<[^<>]*>")


def template() -> Catalog:
    """Every message in the code and the lessons."""
    found = Catalog(project="Five Towers")
    for path in sorted(path for path in PACKAGE.rglob("*") if path.suffix in METHODS):
        name = path.relative_to(PACKAGE).as_posix()
        for _line, english, _notes, context in _messages(path):
            found.add(english, locations=[(name, 0)], context=context)
    for sentence in SENTENCES.values():
        found.add(
            sentence[1:] if isinstance(sentence, Plural) else sentence, locations=[("rules/refusals.py", 0)]
        )
    for lesson in lessons().values():
        slides = [slide[part] for slide in lesson.intro for part in ("title", "text")]
        for text in (lesson.title, *slides, lesson.task, lesson.praise, *lesson.mistakes.values()):
            found.add(text, locations=[("learning/lessons.toml", 0)])
    return found


def _messages(path: Path) -> Iterator[tuple[int, str | tuple[str, ...], list[str], str | None]]:
    code = path.read_text("utf-8")
    if path.suffix == ".js":  # Babel would miss a call that is inside another, so each stands alone.
        code = "\n".join(f"{name}({words});" for name, words in _CALL.findall(_COMMENT.sub("", code)))
    return extract(METHODS[path.suffix], BytesIO(code.encode()), KEYWORDS, options={"silent": "false"})


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(path: Path, wanted: Catalog) -> Catalog:
    """With the template's messages and no others. A file that does not exist yet gives an empty one."""
    old = (
        read(path)
        if path.exists()
        else Catalog(path.stem, project="Five Towers", header_comment="", fuzzy=False)
    )
    old.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    for message in old:
        message.flags &= {"fuzzy"}  # Other tools would take a {stone:dative} for a fault.
    return old


def text_of(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    unset = rb'"(Report-Msgid-Bugs-To|Last-Translator|Language-Team|POT?-\w+-Date|Generated-By):.*\n'
    return re.sub(unset, b"", file.getvalue()).replace(b"Five Towers VERSION", b"Five Towers").strip() + b"\n"


def faults(catalogue: Catalog) -> Iterator[str]:
    messages = [message for message in catalogue if message.id]
    forms = {
        name
        for message in messages
        for text in _each(message.string)
        for name in re.findall(r"\|(\w+)=", text)
    }
    for message in messages:
        if why := _fault(message, forms):
            yield f"{why}: {_each(message.id)[0]}"


def _each(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts or [""])


def _fault(message: Message, forms: set[str]) -> str | None:
    english = _each(message.id)
    if message.fuzzy or not all(_each(message.string)):
        return "missing"
    given = [{name for name, _form in PLACEHOLDER.findall(text)} for text in english]
    allowed = set().union(*given, {"count"} if message.pluralizable else ())
    for at, whole in enumerate(_each(message.string)):
        plain, *others = whole.split("|")
        if not all(re.match(r"\w+=", other) for other in others):
            return "a | must begin a form, as in |dative="
        for text in (plain, *others):
            used = PLACEHOLDER.findall(text)
            names = {name for name, _form in used}
            # The first plural form may say "one" in words.
            needed = given[-1] & given[0] - {"count"} if at == 0 and message.pluralizable else given[-1]
            if not needed <= names <= allowed or re.search("[{}]", PLACEHOLDER.sub("", text)):
                return "wrong placeholder"
            if unknown := {form for _name, form in used if form} - forms:
                return f"no phrase has the form {min(unknown)}"
            if Counter(_TAG.findall(text)) != Counter(_TAG.findall(english[0])):
                return "wrong HTML"
    return None


def main() -> None:
    wanted, count = template(), 0
    for path in [CATALOGUES / f"{code}.po" for code in sys.argv[1:]] or sorted(CATALOGUES.glob("*.po")):
        catalogue = updated(path, wanted)
        path.write_bytes(text_of(catalogue))
        for fault in faults(catalogue):
            print(f"{path.name}: {fault}")
            count += 1
    sys.exit(1 if count else 0)


if __name__ == "__main__":
    main()
