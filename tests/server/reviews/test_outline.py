"""What can be read of a review before its decisions are judged."""

from five_towers import Game, Rules
from five_towers.cpu import Cpu
from five_towers.records import Record
from five_towers.server.reviews.routes import Reviewing
from tests.servers import Server, eventually


def test_the_outline_comes_first_and_the_review_bears_it_out(tmp_path):
    game, cpu = Game(Rules(swaps=1), seed=3), Cpu("casual", 3)
    while seat := game.state.to_act:
        game.play(cpu.choose(game.view(seat)))
    with Server(tmp_path) as server:
        me, answers = server.player(), []
        (game_id,) = me.post("/api/history", content=str(Record(game))).json()["games"]

        def is_done():
            answers.append(Reviewing.model_validate(me.command(game_id, "review").json()))
            return answers[-1].review

        eventually(is_done, 120)
    outline, review = next(each.outline for each in answers if each.outline), answers[-1].review
    assert (outline.graph, outline.draws, outline.luck) == (review.graph, review.draws, review.luck)
    assert (outline.decisions, answers[-1].outline) == ([], None)
