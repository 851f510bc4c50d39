"""The reader, against model-labelled replies and against its own promises."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.reading import FIRST_TURN, NO_TURN, context_at, judge, outcome, read
from engine.choices import legal_turns
from engine.errors import Refused
from pbem.language.reading import Context
from pbem.language.reply import understand
from pbem.language.words import lexicon, tables
from pbem.table.requests import PickOption

HINDER = "ann bob cy | move 4 hinder 2 | ann=C4 bob=B10 cy=D9"
SWITCH = "ann bob cy | switch with first | bob=B10"
TURN = "move C8 hinder bob B8"
REFERENCE = f"[pbem-ref:{'a' * 20}]"


def reading(reply, position="", **context):
    return read(reply, replace(context_at(position), **context))


def done(reply, position="", **context):
    return [str(command) for command in reading(reply, position, **context).commands]


def offered(reply, position="", **context):
    doubt = reading(reply, position, **context).doubt
    return doubt.why, ["; ".join(map(str, each)) for each in doubt.readings]


def test_labelled_replies():
    faults = {"unmeant": True, "commanded": True, "courteous": False, "offered": False, "labelled": False}
    judged = list(judge(Path(__file__).with_name("replies.tsv")))
    assert [row for _, marks, row in judged if marks.items() & faults.items()] == []
    after_always = Counter(marks["always"] for _, marks, _ in judged if "always" in marks)
    assert after_always[True] > 19 * after_always[False]


@pytest.mark.parametrize("language", tables())
def test_a_table_has_every_symbol_that_the_grammar_needs(language):
    known = lexicon(language)
    assert all(map(known.symbol, known.sources))
    assert {name for name in lexicon("en").sources if name[0] != "_"} - set(known.sources) <= {"SAYING"}


@pytest.mark.parametrize(
    "name", "stop one two yes no will may go me well now wait love take first on 2 007 Zoë अनु mary-jo no2 moe".split()
)
def test_a_player_may_be_called_anything(name):
    position = HINDER.replace("bob", name)
    for words in (f"move C8 hinder {name}", f"Go to C8 and push {name} back to B8, thanks"):
        assert outcome(words, position) == TURN.replace("bob", name)
    assert outcome(f"option 1\n\n{name}", HINDER.replace("ann", name)) == TURN


@pytest.mark.parametrize("name", ["season", "tell", "language", "always"])
def test_a_name_that_is_also_a_command_answers_a_switch_card(name):
    assert outcome(name, f"ann {name} cy | switch with first | {name}=B10") == f"switch {name}"


@pytest.mark.parametrize("position", ["", HINDER, SWITCH])
def test_every_legal_turn_plays_bare_or_in_brackets_and_never_as_a_question(position):
    for turn in list(legal_turns(context_at(position).game))[::17]:
        assert outcome(str(turn), position) == outcome(f"Hi! [{turn}] please", position) == str(turn)
        assert outcome(f"{turn}?", position) == "ask"


@given(
    st.sampled_from(["", "Hi all,\n", "Sorry for the delay. "]),
    st.sampled_from(["1", "option one", "I'll take the first one", TURN, "C8, and push Bob back"]),
    st.sampled_from(["{} #", "# {}", "{}, #", "{}. #.", "{}\n#", "#\n{}", "#, {}", "{}\n\nAnn\n\nP.S. #"]),
    st.sampled_from(["zorp", "nie teraz", "不要", "нет", "over my dead body"]),
    st.sampled_from(["", "\n\nLove, Ann", "\nSent from my iPhone"]),
)
def test_whatever_plays_alone_does_not_play_beside_unknown_words(opening, choice, frame, unknown, closing):
    assert outcome(f"{opening}{choice}{closing}", HINDER) == TURN
    assert outcome(f"{opening}{frame.format(choice).replace('#', unknown)}{closing}", HINDER) in NO_TURN


@pytest.mark.parametrize(
    ("reply", "talk"),
    [
        ("2 - take that Bob!", "take that Bob!"),
        (
            "Hi all,\nOption 2. Sorry Bob, you had it coming 😂\nCheers,\nAnn\nAcme Ltd",
            "Sorry Bob, you had it coming 😂",
        ),
        ("Hello! What a rotten card, 2 please. Love, Ann\n\nSent from my iPhone", "What a rotten card"),
        ("Option 2. Cold here.\n\nMargaret Hill\n4 College Road, Leeds", "Cold here."),
        ("2\nHappy Birthday Bob\nWhat a cake", "Happy Birthday Bob What a cake"),
        ("Option 2 - thanks for nothing, robots!", "thanks for nothing, robots!"),
        ("2. Thanks to Bob I am last", "Thanks to Bob I am last"),
        ("2 - ha, stuck again Cy", "ha, stuck again Cy"),
        ("2 thanks, what a card", "what a card"),
        ("La 2, ¡toma ya!\n\nUn abrazo,\nAna", "¡toma ya!"),
    ],
)
def test_talk_is_asked_about_or_passed_on_and_has_no_greeting_or_signature(reply, talk):
    assert (offered(reply), reading(reply).doubt.talk) == (("other words", ["option 2"]), talk)
    assert done(reply, chatty=True) == ["option 2", f"say {talk}"]


@pytest.mark.parametrize(
    ("reply", "language", "turn"),
    [
        ("Out of pure spite I'll take the third", "en", "option 3"),
        ("Going with 2 before the kettle boils", "en", "option 2"),
        ("I'll probably regret this but 2", "en", "option 2"),
        ("The first one is least awful, so I'll have that", "en", "option 1"),
        ("Tactical retreat to B3, bead on C9", "en", "move B3 obstruct C9"),
        ("Con mucha rabia elijo la 3", "es", "option 3"),
        ("Aus reiner Bosheit gehe ich auf B2 und lege die Perle auf C7", "de", "move B2 obstruct C7"),
        ("La 1 est la moins pire alors je la prends", "fr", "option 1"),
    ],
)
def test_a_choice_in_the_midst_of_a_clause_plays_only_after_always_and_is_heard_with_it(reply, language, turn):
    assert offered(reply, language=language) == ("other words", [turn])
    played, said = done(reply, language=language, chatty=True)
    assert played == turn and said.removeprefix("say ") in reply and len(said) > len(reply) / 2


@pytest.mark.parametrize(
    "reply",
    ["Don't laugh, I'm picking 2", "No time to think. 2", "2, and no sulking", "2. Oh, who has my umbrella?"],
)
def test_a_no_that_is_about_something_else_is_talk(reply):
    assert done(reply, chatty=True)[0] == "option 2"


@pytest.mark.parametrize(
    "reply",
    [
        "Option 2 looks like a trap",
        "I'll take 2 in the morning",
        "For the tiles I'll take the second",
        "One day I'll take option 2",
        "Bob reckons I'll pick 3",
        "Option 1 is worse than the other one, so I'll have that",
        "Move to B4 and block C9 is what I'd do",
        "I was thinking of a stroll to B3, bead on C9",
        "In a temper I choose 3, but ask me again later",
        "Move to B4 and keep off C9",
        "2 and no wait",
        "Option 1 - I take that back",
        "Wait, option 2",
        "2\nNo, leave it with me",
        "2. Wait, who is on the ramp",
        "2\nWarte mal kurz",
        "2. Option 3 was tempting too",
        "2, and keep off C9",
        "Option 2 if it doesn't bump me",
        "Option 2. Only the host should know that I am ill",
        "How many for dinner? 3",
        "Nights we are staying:\n2",
        "Two! They grow up so fast",
        "Yes, my first choice",
        "Everyone assumes I'm going to pick 1",
        "Du schreibst nur die Zahl, also z.B. 1, und drückst auf Senden",
        "¡Tres! Cómo crecen",
        "2, I don't want that one",
        "Die 2, die will ich nicht",
        "Option 2, je ne la prends pas",
        "Die 2\nlieber die andere",
        "Do not play this yet. Option 2.",
        "1\n\nPlease ignore, my phone was in my pocket",
        "Option 3\nfoi engano, desculpem",
        "I won't play\noption 2",
        "Option 2. Please stop sending me these",
        "Option 2. You may as well resign, Bob. Resign!",
        "Fine by me\n\n-----Svar besked-----\n\nmove B4 obstruct C9",
    ],
)
def test_somebody_who_likes_to_chat_is_still_asked(reply):
    assert reading(reply, chatty=True).doubt.readings


@pytest.mark.parametrize(
    "reply",
    [
        "Definitely not option 2",
        "Anything but 2",
        "Alles außer Option 3",
        "Tout sauf la 3",
        "Die 2 nicht",
        "La 2 surtout pas",
    ],
)
def test_an_option_that_is_ruled_out_is_not_offered(reply):
    assert offered(reply, chatty=True)[1] == []


@pytest.mark.parametrize("label", [". Host:", "\nP.S. host:", "\nPour l'hôte :", "\nNur an die Spielleitung:"])
@pytest.mark.parametrize("language", tables())
def test_words_for_the_host_are_never_talk(label, language):
    assert done(f"Option 2{label} I am ill", chatty=True, language=language) == ["option 2", "host: I am ill"]


def test_words_for_the_host_do_not_continue_a_full_line_of_talk():
    talk = "say " + "well played, " * 5 + "all"
    assert done(f"{talk}\nhost: I am ill") == [talk, "host: I am ill"]


def test_somebody_named_like_an_ordinal_may_sign():
    assert done("Gracias\nSegundo", language="es", writer="segundo") == []


def test_an_odd_signature_is_asked_about_once():
    signature = frozenset(reading("2\n\nAcme Ltd\nWe make things").doubt.signature)
    assert done("Option 3\n\nAcme Ltd\nWe make things", signature=signature) == ["option 3"]
    assert done("Option 3\n\nWe make things\nup", signature=signature) == []


@pytest.mark.parametrize("line", ["No, leave it", "Wait a bit", "or maybe option 3", "but block C9 somehow", "Attends"])
def test_a_second_thought_is_never_a_signature(line):
    assert reading(f"2\n\n{line}").doubt.signature == ()
    assert done(f"2\n\nLove, Ann\n\n{line}") == []


@pytest.mark.parametrize("signature", ["No trees were harmed\nCall option 3", "-- \nAnn", "Envoyé de mon grille-pain"])
@pytest.mark.parametrize("command", ["option 2", "resign", "always", "address ann@example.org"])
def test_a_button_acts_whatever_the_mail_program_adds(signature, command):
    for body in ("{0}\n\n{1}\n{2}", "{1}\n{2}\n\n{0}", "{1} {2}\n{0}"):
        assert done(body.format(signature, command, REFERENCE)) == [command]


def test_a_quoted_button_does_nothing():
    assert done(f"No wait\n\nFrom: Ann\nSubject: Re: Frustration: g\n\noption 2\n{REFERENCE}") == []


@pytest.mark.parametrize(
    ("reply", "why", "readings"),
    [
        ("Perhaps 1", "other words", ["option 1"]),
        ("Option 1, but go to D7", "unclear", ["move D7 hinder bob B8", "option 1"]),
        ("1\nActually no, make that 2", "unclear", ["option 2", "option 1"]),
        ("I go to B7. He goes back to B8", "other words", ["move B7 hinder bob B8"]),
        ("go to B7", "half a turn", ["move B7 hinder cy D7"]),
        ("move C8 hinder bob A1", "illegal", [TURN]),
        ("I galumph to C8 and push Bob back", "other words", [TURN]),
        ("1\nStop!", "weighty", ["option 1", "stop"]),
        ("say good luck\nmaybe 2", "other words", ["option 2; say good luck"]),
    ],
)
def test_the_likeliest_readings_are_legal_and_come_first(reply, why, readings):
    assert offered(reply, HINDER) == (why, readings)


@pytest.mark.parametrize("reply", ["No point staying", "Switch? No thanks", "Stay? Never!", "Why would I stay"])
def test_a_switch_or_a_stay_that_may_be_denied_is_not_the_one_reading(reply):
    assert sorted(offered(reply, SWITCH, chatty=True)[1]) == ["stay", "switch bob"]


def test_a_yes_to_a_list_of_readings_is_not_taken_for_a_switch():
    assert (offered("yes", SWITCH)[1], offered("yes", SWITCH, relisted=True)[1]) == (["switch bob"], [])


def test_a_no_to_our_reading_counts_despite_chat_unless_that_asks_for_something():
    assert done("No, sorry, that is Bob's turn", asked="confirmation") == ["no"]
    assert done("No, I fancied the look of option 3", asked="confirmation") == []
    assert done("No, sorry, that is Bob's turn", asked="invitation") == []


def test_a_word_that_may_be_a_noun_declares_no_switch():
    assert offered("Rechazo el cambio", SWITCH, language="es", chatty=True)[1] == ["switch bob", "stay"]


@pytest.mark.parametrize("reply", ["C8, leave Bob alone", "C8 and not Bob", "Option 1 but Cy instead"])
def test_a_rival_who_may_be_spared_is_not_the_one_victim(reply):
    readings = offered(reply, HINDER, chatty=True)[1]
    assert len(readings) == 2 and "move C8 hinder cy D7" in readings


@pytest.mark.parametrize(
    ("reply", "turn"),
    [
        ("C8, and pack him off to B8", TURN),
        ("Up the ramp to D5 and Cy can trudge back to D7", "move D5 hinder cy D7"),
        ("Option 4. Boarding the plane in ten minutes", "option 4"),
        ("Option 4. Just off a twelve hour shift", "option 4"),
        ("C8, and Cy can trudge back to B8", None),
        ("C8, and maybe pack him off to B8", None),
        ("C8. Last time he packed me off to B8", None),
    ],
)
def test_after_always_a_square_says_who_is_hindered(reply, turn):
    assert done(reply, HINDER) == []
    assert next(iter(done(reply, HINDER, chatty=True)), None) == turn


def test_a_request_to_somebody_else_is_not_a_switch():
    assert done("Tu pourrais échanger ta garde de vendredi avec moi ?", SWITCH, language="fr", chatty=True) == []


def test_a_second_half_joins_the_move_that_was_sent():
    assert reading("move B4").doubt.half_move == "B4"
    assert done("and a bead on C9", half_move="B4") == done("C9", half_move="B4") == ["move B4 obstruct C9"]


@pytest.mark.parametrize(
    ("reply", "language"),
    [("The C4 one please", "en"), ("la de C4", "es"), ("Die mit C4", "de"), ("Je prends celle en C4", "fr")],
)
def test_an_option_may_be_named_by_its_square_unless_we_asked_about_another_turn(reply, language):
    assert done(reply, language=language) == ["option 2"]
    assert done(reply, language=language, asked="confirmation") == done(reply, language=language, relisted=True) == []
    assert done(reply.replace("C4", "C8"), HINDER, language=language) == []  # two options go there


@pytest.mark.parametrize("reply", ["Bob", "Hi\nBob please\nLove, Ann", "with Bob", "ok switch", "just swap"])
def test_a_few_words_are_enough_for_a_switch(reply):
    assert outcome(reply, SWITCH) == "switch bob"


def test_for_the_game_asks_for_no_new_one_and_move_over_hinders_nobody():
    assert done("As for the game, I'll have option 2") == ["option 2"]
    assert done("2\nMove over Bob, here I come", chatty=True) == ["option 2", "say Move over Bob, here I come"]
    assert outcome("Go to C8 and move Bob over to C9", HINDER) == "move C8 hinder bob C9"


@pytest.mark.parametrize(
    ("reply", "language"),
    [("Dad will stay", "en"), ("Papa will mit Bob tauschen", "de"), ("muss ich mit Bob tauschen", "de")],
)
def test_a_switch_that_is_asked_about_or_is_somebody_elses_does_not_play(reply, language):
    assert outcome(reply, SWITCH, language) in NO_TURN


def test_an_ordinal_is_unclear_after_a_list_of_our_own():
    assert (done("the first", relisted=True), done("1", relisted=True)) == ([], ["option 1"])


@pytest.mark.parametrize(
    "reply",
    ["Sue here, option 2", "Option 2\n\nLove, Sue", "2 thanks, Sue", "Soy Sue. La 2", "Hi, it's me, Sue. Option 2"],
)
def test_a_reply_from_the_other_person_at_an_address_is_asked_about(reply):
    assert offered(reply, housemates=("sue",)) == ("housemate", ["option 2"])
    assert done(f"{reply}\nAnn and Sue", housemates=("sue",)) == ["option 2"]


def test_the_other_person_may_say_who_she_is_in_any_words_before_the_choice():
    position = FIRST_TURN.replace("bob", "sue")
    assert offered("Guess who, Sue standing in. Option 2", position, housemates=("sue",))[0] == "housemate"
    assert done("2 - take that Sue!", position, housemates=("sue",), chatty=True)[0] == "option 2"


@pytest.mark.parametrize("reply", ["Oops, I meant 3", "Actually 3", "Sorry, wrong one!", "Me he equivocado"])
def test_second_thoughts_after_a_turn_offer_an_undo(reply):
    assert offered(reply, f"{FIRST_TURN} | | played") == ("regret", ["undo"])


def test_after_bots_have_played_only_plain_regret_is_about_the_last_turn():
    for reply in ("Oops, I meant 3", "Falsch geklickt. Option 3."):
        assert offered(reply, has_played=True) == ("regret", ["undo"])
    for reply in ("Oops! Option 3", "Ups, la 3"):
        assert offered(reply, has_played=True) == ("unclear", ["option 3", "undo"])
    assert done("Uy, qué difícil. Elijo la 3.", has_played=True, language="es") == ["option 3"]
    assert done("Oops, sorry for the delay. 3", has_played=True) == done("Actually, 3", has_played=True) == ["option 3"]
    assert offered("3. Big mistake, Bob", has_played=True) == ("other words", ["option 3"])


def test_a_pause_whose_dates_are_unclear_offers_no_empty_reading():
    doubt = reading("pause 3 to 10").doubt
    assert doubt.readings == () and "month" in doubt.reason


def test_tell_beside_a_late_choice_is_not_taken_for_a_name():
    assert offered("The roses are out\n2\ntell", their_turn=False, asked="confirmation")[0] == "other words"


def test_a_late_choice_is_left_to_the_guard():
    assert done("3", f"{FIRST_TURN} | | played") == done("Option 3, ha, take that", their_turn=False) == ["option 3"]
    assert understand(["2"], Context()).commands == (PickOption(2),)


def test_a_reply_in_another_language_names_it():
    assert reading("Ich nehme die zweite, danke").language == "de"
    assert reading("I'll take the second one", language="fr").language == "en"
    assert [reading(words, language="es").language for words in ("2", "option 2", "La 2", "2 thanks")] == [None] * 4


@pytest.mark.parametrize("piece", ["2\n", "move ", "a", "hi bob ", "😀"])
def test_a_huge_reply_does_nothing(piece):
    try:
        assert not understand((piece * 500_000).split("\n"), context_at()).commands
    except Refused as refusal:
        assert "up to 12 commands" in str(refusal)


@pytest.mark.parametrize(
    ("reply", "language"),
    [
        ("2\nin the morning", "en"),
        ("2\npara los niños gracias", "es"),
        ("Die 2 morgen", "de"),
        ("2\nhope to speak to Dad", "en"),
        ("2\nsorry it's for my mum", "en"),
        ("2 good days", "en"),
        ("Note 2", "en"),
        ("Tomó la 2", "es"),
        ("Maman prend la 2", "fr"),
        ("Papa würde die 2 nehmen", "de"),
        ("La 2 la va a jugar tu tía", "es"),
        ("La 3, et puis quoi encore", "fr"),
        ("Bob takes 2", "en"),
        ("2\nAnnulé", "fr"),
    ],
)
def test_harmless_words_that_say_something_else_together_do_not_play(reply, language):
    assert outcome(reply, "", language) in NO_TURN


def test_only_the_writer_may_play_by_name():
    words = "{} moves to C4 and obstructs B6"
    assert done(words.format("Ann")) == ["move C4 obstruct B6"]
    assert done(words.format("Sue"), housemates=("sue",)) == done("Option 2 for Sue", housemates=("sue",)) == []


@pytest.mark.parametrize(
    "reply", ["It was on 2027-01-02", "Ring 555-1-2", "tel 06 01 02 03 01", "Give me 2 minutes", "Notar am 2. März"]
)
def test_a_time_or_a_telephone_number_offers_no_option(reply):
    assert offered(reply) == ("chat", [])
