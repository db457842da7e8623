"""What every page is built on: the loop, drawing, sentences and the socket."""

import pytest

from tests.servers import eventually


@pytest.fixture
def script(screen):
    """Runs a function's body in a page, with the exports of the shared modules in `app`."""
    visitor = screen(locale="en-GB").visit("/sharing")
    names = ("loop", "effects", "dom", "draw", "language", "socket", "api")
    visitor.page.evaluate(
        "async urls => { window.app = {}; for (const url of urls) Object.assign(app, await import(url)); }",
        [visitor.module(f"lib/{name}.js") for name in names],
    )

    def run(body, argument=None):
        return visitor.page.evaluate(f"async argument => {{ {body} }}", argument)

    run.screen = visitor
    return run


def test_a_state_is_drawn_before_its_effects_and_events_wait_their_turn(script):
    assert script("""
        const log = [];
        const update = (state, event) => event === "same" ? [state] : [
            state + event,
            event === "a" && {run: dispatch => dispatch("b"), args: []},
            app.call(what => log.push(`after ${what}`), event),
        ];
        const dispatch = app.run([""], update, state => log.push(`drew ${state}`));
        dispatch("a");
        dispatch("same");
        return log;
    """) == ["drew ", "drew a", "after a", "drew ab", "after b"]


def test_redrawing_keeps_nodes_the_focus_and_the_caret(script):
    assert script("""
        const {el, draw} = app, list = document.querySelector("main");
        const show = (keys, title) => draw(list, ...keys.map(key =>
            el("p", {"data-key": key, title}, key, el("input", {value: `${key}${key}`}))));
        show(["a", "b", "c"], "old");
        const field = list.lastChild.lastChild;
        field.focus();
        field.setSelectionRange(1, 1);
        show(["c", "d", "a"], null);
        const focused = document.activeElement === field;
        return [list.textContent, focused, field.selectionStart, list.firstChild.title];
    """) == ["cda", True, 1, ""]


def test_a_field_that_was_touched_still_shows_the_state(script):
    assert script("""
        const {el, draw} = app, form = document.querySelector("main");
        const show = () => draw(form, el("input", {value: "state"}), el("input", {type: "checkbox"}));
        show();
        form.firstChild.value = "typed";
        form.lastChild.click();
        show();
        return [form.firstChild.value, form.lastChild.checked];
    """) == ["state", False]


def test_sentences_keep_a_name_as_it_is_and_write_numbers_and_lists_by_locale(script):
    assert script("""
        const {_, ngettext, listed} = app;
        return [
            _("{name} beat {other}.", {name: "{other} $&", other: "Bo"}),
            ...[1, 2000].map(count => ngettext("{count} game", "{count} games", count)),
            listed(["a", "b", "c"]),
        ];
    """) == ["{other} $& beat Bo.", "1 game", "2,000 games", "a, b and c"]


def test_a_refusal_and_a_dead_line_are_told_apart(script):
    attempt = """
        return app.request("get", "/api/games/{id}", {path: {id: "0123456789abcdef"}, query: {seat: null}})
            .catch(error => [error.status, error.code]);
    """
    assert script(attempt)[0] == 404
    script.screen.context.set_offline(True)
    assert script(attempt) == [0, "unreachable"]


def test_the_socket_comes_back_after_a_drop_and_stays_closed_when_told(script, server):
    game, _, _ = server.pair()
    script(
        """
        window.heard = [];
        window.sockets = [];
        window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };
        window.line = new app.Socket(event => heard.push(event.first ?? `online ${event.online}`));
        line.open(`/games/${argument}/live`);
        """,
        game,
    )
    eventually(lambda: script("return heard") == [True])
    script("sockets[0].close()")
    eventually(lambda: script("return heard") == [True, "online false", "online true", True])
    assert script("""
        line.close();
        dispatchEvent(new Event("online"));
        return [line.send({type: "ping"}), sockets.length];
    """) == [False, 2]
