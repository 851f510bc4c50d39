"""Lay a letter out for a phone, as plain text and as HTML. Each phrase is worded first, and then defused."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from msgspec import Struct

from engine.phrases import Phrase, phrase, sentences
from pbem.app.notices import Choice, Listing
from pbem.i18n.languages import offer_of_languages
from pbem.i18n.voice import Voice
from pbem.mail.keys import MARKER
from pbem.mail.outbound.defuse import Players, bracketed, defuse, phone_lines
from pbem.mail.outbound.letter import Letter
from pbem.render.palette import COLOURS
from pbem.render.picture import Picture
from pbem.render.position import Standing, text_board
from pbem.render.screen import legend
from pbem.render.templating import template
from pbem.text import one_line, printable

_COMMAND = re.compile(r"(\[[^\[\]]+\])")


class Layout(Struct, frozen=True):
    letter: Letter
    voice: Voice
    players: Players
    reference: str  # the line with the reply's key
    page: str | None  # the reader's link to the game

    def plain(self) -> str:
        letter, lines = self.letter, self._lines
        blocks = [
            lines(f"{MARKER} {self.voice(letter.first_line)}"),
            *map(lines, letter.notes),
            f"    {one_line(letter.verbatim)}" if letter.verbatim else "",
            lines(self.languages),
            self._block(letter.hits),
            lines(letter.standing or ""),
            *map(self._listing, letter.above),
            "\n".join(map(self._answer, letter.answers)),
            lines(phrase("Reply with what is in the brackets.")) if letter.answers else "",
            self._block(letter.card),
            "\n".join(self._option(number, option) for number, option in enumerate(letter.options, 1)),
            lines(phrase("Reply with an option's number.")) if letter.options else "",
            *(f"{lines(_title(link.label))}\n{link.command}" for link in self.links),
            self._text_board(),
            "\n".join(map(self._place, letter.places)),
            *map(lines, letter.under_board),
            *map(self._listing, letter.below),
            self._block(letter.footer),
            self.reference,
        ]
        return "\n\n".join(filter(None, blocks)) + "\n"

    def html(self, mailto: str, picture: Picture | None, cid: str) -> str:
        return template("mail.html").render(
            layout=self,
            letter=self.letter,
            voice=self.voice,
            safe=lambda text: defuse(self._worded(text), self.players),
            title=_title,
            around_commands=_COMMAND.split,
            verbatim=one_line(self.letter.verbatim),
            mailto=lambda command: f"{mailto}&body=" + quote(f"{command}\r\n\r\n{self.reference}"),
            picture=picture,
            cid=cid,
            marker=MARKER,
            colours=COLOURS,
        )

    @property
    def preview(self) -> list[Phrase]:
        """What an inbox shows after the subject."""
        letter = self.letter
        return [*letter.notes[:1], *letter.hits, *filter(None, [letter.standing]), *letter.card[:1]]

    @property
    def languages(self) -> Phrase:
        return offer_of_languages(self.voice.language) if self.letter.offers_languages else sentences()

    @property
    def links(self) -> list[Choice]:
        letter, page = self.letter, self.page
        if not page:
            return letter.links
        if letter.options:
            words = phrase("Or choose any turn on the live board")
        elif letter.view and letter.view.game.over:
            words, page = phrase("Watch the replay"), f"{page}/replay"
        else:
            words = phrase("See the game live")
        return [Choice(words, None, page), *letter.links]

    def button(self, choice: Choice) -> tuple[str, str]:
        """Its words and its small print. What it does comes first, and bare notation second."""
        if choice.detail and choice.label.form == "verbatim":
            return choice.detail, choice.label
        return choice.label, choice.detail or ""

    def name(self, row: Standing) -> str:
        return phrase("{player} (you)", player=row.player) if row.player == self.letter.you else row.player

    def _worded(self, text: str) -> str:
        return bracketed(printable(self.voice(text)))

    def _lines(self, paragraph: str, indent: str = "") -> str:
        return phone_lines(self._worded(paragraph), self.players, indent)

    def _block(self, paragraphs: Iterable[Phrase]) -> str:
        return "\n".join(map(self._lines, paragraphs))

    def _listing(self, listing: Listing) -> str:
        items = (self._lines(f"- {self.voice(item)}", "  ") for item in listing.items)
        return "\n".join([self._lines(_title(listing.title)), *items])

    def _answer(self, choice: Choice) -> str:
        return self._lines(choice.label, "   ") + (self._detail(choice.detail) if choice.detail else "")

    def _option(self, number: int, option: Choice) -> str:
        """With no button to press, what to send comes first."""
        return self._lines(f"{number}. `{option.command}`", "   ") + self._detail(option.label)

    def _detail(self, detail: Phrase) -> str:
        return "\n" + self._lines(f"   ({self.voice(detail)})", "   ")

    def _place(self, row: Standing) -> str:
        name, detail = self.voice(self.name(row)), self.voice(row.detail)
        return self._lines(f"{row.place}. ({row.mark}) {name}: {row.square} ({detail})", "   ")

    def _text_board(self) -> str:
        view = self.letter.view
        if view is None or view.game.over:
            return ""
        board = text_board(view.game)
        return "\n".join([*board.lines(), "", *legend(board, 30, self.voice)])


def _title(title: Phrase) -> Phrase:
    # Translators: any heading, with your language's colon.
    return phrase("{title}:", title=title)
