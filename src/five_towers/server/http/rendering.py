"""From a template to a page in the current language, with the sentences that its scripts need."""

import re
from functools import cache, lru_cache

from babel import Locale
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from five_towers.learning.examples import example, scene
from five_towers.rules import stones
from five_towers.server.http.site import Site
from five_towers.web.build import BUILD, WEB
from five_towers.web.modules import with_imports
from five_towers.words.language import Language, _, current, ngettext, pgettext
from five_towers.words.messages import preset_messages

_SCRIPT = re.compile(r'<script type="module" src="[^"]*?/(js/[^"]+)"')


def markup(sentence: str, /, **facts: object) -> Markup:
    """As `_`, for a sentence with HTML in it."""
    return Markup(_(sentence, **{name: escape(fact) for name, fact in facts.items()}))


_templates = Environment(
    loader=FileSystemLoader(sorted((WEB / "templates").iterdir())),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    {"_": _, "ngettext": ngettext, "pgettext": pgettext, "markup": markup},
    build=BUILD,
    messages=preset_messages,
    counts=stones.COUNTS,
    scene=scene,
    example=example,
)


def render(site: Site, name: str, files: str = f"static/{BUILD}", **values: object) -> str:
    root, language = site.settings.root, current()
    static = f"{root}/{files}"
    given = {
        "page": name,
        "root": root,
        "static": static,
        "offline": False,
        "push_key": None,
        "signed_out": False,
        "language": language.code,
        "direction": _locale(language).text_direction,
        "languages": site.languages.names,
        "chosen_language": "",
    }
    html = _templates.get_template(f"{name}.html").render(given | values)
    scripts = tuple(_SCRIPT.findall(html))
    return html.replace("</head>", _words_for(scripts, language) + _preloads(scripts, static) + "</head>", 1)


@lru_cache(256)
def _preloads(scripts: tuple[str, ...], static: str) -> str:
    """Otherwise a browser learns of each level of imports only when the one above has arrived."""
    link = Markup('<link rel="modulepreload" href="{}/{}">\n')
    in_order = dict.fromkeys(path for script in scripts for path in with_imports([script]))
    return "".join(link.format(static, path) for path in in_order)


@lru_cache(256)
def _words_for(scripts: tuple[str, ...], language: Language) -> str:
    """A browser may not run a catalogue's formula for plurals, so it gets them by Intl.PluralRules' names."""
    files = (f"web/static/{path}" for path in with_imports(scripts, later=True))
    words: dict[str, str | dict[str, str]] = {}
    for key in (key for file in files for key in language.files.get(file, ())):
        forms = language.translations[key]
        words[key] = forms[0] if len(forms) == 1 else {name: forms[at] for name, at in _plurals(language)}
    text = htmlsafe_json_dumps(words, ensure_ascii=False, separators=(",", ":"))
    return f'<script type="application/json" id="words">{text}</script>\n' if words else ""


@cache
def _locale(language: Language) -> Locale:
    return Locale.parse(language.code, sep="-")


@cache
def _plurals(language: Language) -> list[tuple[str, int]]:
    """Each of the language's kinds of number, with the catalogue's form for it."""
    found = {_locale(language).plural_form(count): language.plural(count) for count in range(200, -1, -1)}
    return list(({"other": max(found.values())} | found).items())
