"""The tutorial's lessons. Nothing is stored: each request has the whole attempt."""

from collections.abc import Mapping, Sequence

from five_towers.learning.examples import scene
from five_towers.learning.lessons import Lesson, lessons
from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.solo.exercises import judged
from five_towers.words.exercises import title
from five_towers.words.language import _


def listed() -> list[Json]:
    return [
        {
            "key": key,
            "title": title(lesson),
            "extra": lesson.extra,
            "strategy": lesson.strategy,
            "position": lesson.position,
            "intro": list(map(_slide, lesson.intro)),
        }
        for key, lesson in lessons().items()
    ]


def find(key: str) -> Lesson:
    """Raises Refused."""
    if key not in lessons():
        raise Refused("no_such_lesson")
    return lessons()[key]


def tried(key: str, actions: Sequence[str]) -> Json:
    lesson = find(key)
    return judged(lesson, actions) | {"answer": lesson.answer.split()}


def _slide(slide: Mapping[str, str]) -> Json:
    return {
        **{part: _(slide[part]) for part in ("title", "text")},
        "points": slide.get("points", "").split(),
        "towers": scene(slide["towers"])["towers"] if "towers" in slide else None,
        "find": slide.get("find"),
        "bar": slide.get("bar"),
    }
