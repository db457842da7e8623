"""From a template to a page in the current language, with its bundles and the sentences that they need."""

import re
from functools import cache, lru_cache, partial

from babel import Locale
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from five_towers.learning import strategy
from five_towers.learning.examples import example, scene
from five_towers.rules import stones
from five_towers.server.http.site import Site
from five_towers.solo import lessons
from five_towers.web import bundles
from five_towers.web.build import BUILD, WEB
from five_towers.web.modules import with_imports
from five_towers.words.language import Language, _, current, ngettext, pgettext
from five_towers.words.messages import preset_messages

_SCRIPT = re.compile(r'<script type="module" src="[^"]*?/(js/[^"]+)"></script>\s*')
_STYLE = re.compile(r'<link rel="stylesheet" href="[^"]*?/(js/[^"]+)">\s*')
_BUNDLES = Markup('<link rel="stylesheet" href="{0}/{1}">\n<script type="module" src="{0}/{2}"></script>\n')
_BUNDLE = re.compile(f'"([^"]*/{bundles.FOLDER}[^"]+)"')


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
    figures=strategy.figures,
    kept_most_often=strategy.kept_most_often,
    lessons=lessons.listed,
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
        "device": False,
        "has_solo": bool(site.settings.site),
        "push_key": None,
        "signed_out": False,
        "language": language.code,
        "direction": _locale(language).text_direction,
        "languages": site.languages.names,
        "chosen_language": "",
        "bundles_of": partial(_bundles_of, site, files, bool(values.get("device"))),
    }
    html = _templates.get_template(f"{name}.html").render(given | values)
    scripts, styles = tuple(_SCRIPT.findall(html)), _STYLE.findall(html)
    head = _words_for(scripts, language) + str(
        _BUNDLES.format(static, *map(bundles.path_of, (styles, scripts)))
    )
    return _STYLE.sub("", _SCRIPT.sub("", html)).replace("</head>", f"{head}</head>", 1)


@lru_cache(16)
def _bundles_of(site: Site, files: str, device: bool, name: str) -> list[str]:
    """Their addresses, for a page that leads there to fetch ahead."""
    return _BUNDLE.findall(render(site, name, files, device=device))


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
