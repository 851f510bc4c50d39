"""What a player does on the page, in a real browser."""

from playwright.sync_api import expect

from engine.commands import Move
from engine.notation import read_turn
from engine.words import split
from tests.web.visitors import mailed_codes

expect.set_options(timeout=30_000)  # it only keeps a broken test from hanging


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def play_button(page):
    return page.get_by_role("button", name="Play")


def lit(page):
    return set(page.eval_on_selector_all(".lit", "squares => squares.map(square => square.dataset.square)"))


def tap(page, name):
    square(page, name).tap()


def press(page, name):
    """By Tab to the board, and arrow keys to the square."""
    for _ in range(150):
        here = page.evaluate("document.activeElement.dataset.square")
        if here == name:
            return page.keyboard.press("Enter")
        page.keyboard.press(_towards(page, here, name) if here else "Shift+Tab")
    raise AssertionError(f"the keys do not reach {name}")


def _towards(page, here, there):
    dx, dy = page.evaluate(
        """names => {
            const squares = names.map(name => document.querySelector(`[data-square="${name}"]`));
            const [a, b] = squares.map(square => square.transform.baseVal[0].matrix);
            return [b.e - a.e, b.f - a.f];
        }""",
        [here, there],
    )
    return ("ArrowDown" if dy > 0 else "ArrowUp") if dy else "ArrowRight" if dx > 0 else "ArrowLeft"


def choose(page, words, game, touch):
    """In the order in which the turn is written."""
    turn = read_turn(split(words), game.players)
    if not isinstance(turn, Move):
        return touch(page, game.square_of(getattr(turn, "other", game.player)))
    touch(page, turn.to)
    if turn.hinder:
        expect(page.locator("#prompt")).to_contain_text("tap a rival")
        page.wait_for_function("() => !document.getAnimations().length")
        touch(page, page.locator(f'.token[data-player="{turn.hinder}"]').get_attribute("data-at"))
    if last := turn.hinder_to or turn.obstruct:
        touch(page, last)
    return None


def enter_code(page, host):
    field = page.locator('[autocomplete="one-time-code"]')
    expect(field).to_be_focused()
    [code] = mailed_codes(host)
    page.keyboard.type(code)
    expect(field).to_be_hidden()
