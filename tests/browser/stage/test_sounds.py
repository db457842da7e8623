"""The synthesised sounds, and vibration."""

from itertools import combinations

from tests.browser.screens import MIDGAME, PHONE

LISTEN = """() => {
    const {SOUNDS} = fiveTowersModules["js/stage/sounds.js"];
    window.heard = [];
    for (const [name, voices] of Object.entries(SOUNDS)) {
        Object.defineProperty(SOUNDS, name, {get: () => (heard.push(name), voices)});
    }
}"""
RENDER = """async url => {
    const {SOUNDS, synthesise} = await import(url), rendered = {};
    for (const name in SOUNDS) {
        const audio = new OfflineAudioContext(1, 2 * 44100, 44100);
        synthesise(audio, name);
        const wave = (await audio.startRendering()).getChannelData(0);
        rendered[name] = {
            peak: wave.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
            seconds: wave.findLastIndex(sample => Math.abs(sample) > 0.002) / 44100,
            crossings: wave.filter((sample, at) => sample > 0.002 && wave[at - 1] <= 0.002).length,
        };
    }
    return rendered;
}"""
EFFECTS = ("farmer", "warrior", "seer", "merchant", "assassin", "alchemist")


def listen(player):
    """Touches the page, so that it may make sounds. Gives a function for those made since its last call."""
    player.page.evaluate(LISTEN)
    player.page.keyboard.press("Shift")
    return lambda: player.page.evaluate("heard.splice(0)")


def test_every_sound_is_audible_short_and_unclipped_and_the_effects_differ(screen):
    visitor = screen().visit("/sharing")
    sounds = visitor.page.evaluate(RENDER, visitor.module("stage/sounds.js"))
    for name, sound in sounds.items():
        assert 0.05 < sound["peak"] < 1, name
        assert 0.03 < sound["seconds"] < (1.8 if name == "win" else 1), name
    for one, other in combinations(EFFECTS, 2):
        ratios = [sounds[one][measure] / sounds[other][measure] for measure in ("seconds", "crossings")]
        assert any(not 0.8 < ratio < 1.25 for ratio in ratios), (one, other, sounds)


def test_a_placement_and_a_refusal_vibrate_unless_sound_is_off(at):
    player = at(MIDGAME, PHONE)
    player.page.evaluate("() => { window.felt = []; navigator.vibrate = pattern => felt.push(pattern); }")
    player.press("hand:F", "space:b1", "space:c1")
    player.says("one more stone")
    assert player.page.evaluate("felt") == [[20, 50, 20], [12]]
    player.switch("Sound")
    player.play("F@c2")
    assert player.page.evaluate("felt.length") == 2
