"""How the words of any language make commands and courtesies, in the notation of patterns.py.

A symbol that is not defined here comes from the language's table in `words/`, or is one of GIVEN in line.py. A table
may also add phrases to a symbol of this file. Symbols that end in _LAST are for verbs that follow their object.
"""

# Words between the words of a phrase.
INSIDE = "FILLER, PLEASE, PARTICLE, :"
FILLER = "ON_BEHALF_OF WRITER"
SUBJECT = "WRITER"
AND = "&"
TO = ">"
NUMBER_SIGN = "#"
NO_WORD = "👎"
OKAY = "ok, okay, okey, oki, k, kk, alright, fine, vale"

WILL = "SUBJECT [INTENT] [INTENT], INTENT [INTENT], MAY_I {may_i}, WOULD_YOU {request}"
COUNT = "DIGITS, NUMBER"

# Choosing an option.
_NUMBER = "number=DIGITS, number=NUMBER {spelt}"
_RANK = "(number=ORDINAL | number=DIGITS ORDINAL_ENDING | LAST {from_end} | MIDDLE {middle}) {ordinal}"
_NOUN = "OPTION {explicit} [NUMBER_SIGN], NUMBER_SIGN"
_NAMED = """[THE] _NOUN (_NUMBER | number=MISHEARD {spelt}) {noun}, _NOUN _RANK {noun}, THE _NUMBER,
    THE _RANK [ONE | _NOUN], _RANK (ONE | _NOUN), ONE_WITH {noun}"""
_THING = "_NAMED {named}, _NUMBER"
_CLEAR = """[WILL] CHOOSE _THING [CHOSEN] {explicit} {verb}, [WILL] _THING CHOOSE_LAST {explicit} {verb},
    [WILL] NOTE _NAMED {explicit} {verb}, LABEL _THING [CHOSEN] {explicit}, _THING CHOSEN {named} {chosen},
    _NAMED {named}"""
PICK = """PARTICLE* _CLEAR PARTICLE*, _NUMBER, _RANK,
    _THING [OPINION | CHOSEN] [COMMA | .] [AND | SO] COMMITMENT {explicit}, _THING OPINION {named} {unsure}"""

# Moving, and the second half of the turn.
_SQUARE = "[THE] [SQUARE_WORD] (SQUARE | SPELT_SQUARE) [SQUARE_WORD]"
_GOAL = "to=_SQUARE, [THE] PLANE {to=PLANE}, [THE] RAMP [(TO | ON) _SQUARE] {to=R1}"
_HAVING = "having=_SQUARE, [THE] RAMP {having=R1}"
_FROM = "FROM (_SQUARE | [THE] START)"
_STEPS = "[BY] steps=COUNT [STEPS]"
_WAY = "[ONWARD] [_STEPS] [ONWARD] [_FROM] [TO | ON]"
GO = """[WILL | AFTER SUBJECT | AFTER] (MOVE | MOVE SELF | CARRY SELF | SELF GOES) [_WAY] _GOAL [MOVE_LAST],
    (WILL [SELF] | SELF) [_WAY] _GOAL MOVE_LAST, [ONWARD] [_FROM] [TO | ON] _GOAL MOVE_LAST,
    (SELF | WILL) (TO | ON) _GOAL, SELF _GOAL, [ONWARD] [_FROM] TO _GOAL {verbless},
    steps=COUNT STEPS [ONWARD] TO _GOAL, ([WILL] CHOOSE | LABEL) [move] _GOAL [CHOOSE_LAST],
    _GOAL (CHOOSE_LAST | FOR_THE_MOVE), [WILL] BOARD_THE_PLANE {to=PLANE}, [THE] PLANE {to=PLANE} {bare},
    [ONWARD] [THE] RAMP {to=R1} {bare}"""
_BEAD = "[A] BEAD"
_THERE = "[TO | ON] obstruct=_SQUARE"
BLOCK = """[WILL] OBSTRUCT [[TO] NAME] [WITH _BEAD] _THERE [WITH _BEAD] [OBSTRUCT_LAST],
    [WILL] [PUT | WITH] _BEAD [GOES] _THERE [PUT_LAST], [WILL] [PUT] ON obstruct=_SQUARE [GOES | PUT] _BEAD [PUT_LAST],
    [WILL] obstruct=_SQUARE [WITH _BEAD] OBSTRUCT_LAST"""
_VICTIM = "[PERSONAL_A] hinder=NAME [TOKEN_OF]"
_BACK_STEPS = "[BY] back=COUNT [STEPS], A STEPS {back=1}"
_BACK_TO = "[ONWARD] [_FROM] [TO | ON] (hinder_to=_SQUARE | [THE] START {hinder_to=START})"
_BACKWARDS = "[_BACK_STEPS] [FARTHEST] BACK [_BACK_STEPS | FARTHEST] [_BACK_TO], [_BACK_STEPS] _BACK_TO [BACK]"
PUSH = """[WILL] HINDER [BACK | ON] _VICTIM [_BACKWARDS | _BACK_STEPS | FARTHEST] [HINDER_LAST],
    [WILL] SHIFT _VICTIM _BACKWARDS [HINDER_LAST], [WILL] SHIFT BACK _VICTIM [_BACK_STEPS] [_BACK_TO],
    [WILL] OBSTRUCT _VICTIM [BACK] {card=hinder}, hinder=NAME [TOKEN_OF] [GOES | SHIFT | HINDER] _BACKWARDS,
    hinder_to=_SQUARE FOR hinder=NAME {card=hinder}, hinder=NAME HINDER _BACK_STEPS,
    [WILL] _VICTIM [_BACKWARDS | _BACK_STEPS] HINDER_LAST"""
PLACE = "[ON] square=_SQUARE [CHOSEN], BACK _BACK_TO {card=hinder}"

_PARTNER = "other=NAME [TOKEN_OF], LEADER"
SWAP = """[WILL] SWITCH [PLACES] [[WITH] _PARTNER] [PLACES], [WILL] [PLACES] [WITH _PARTNER] [PLACES] SWITCH_LAST,
    BEGIN (WITH other=NAME | other=NAME PLEASE) {card=switch}"""
KEEP = "[WILL] STAY [ON _SQUARE]"

# Absences. The slots that follow {first} or {last} are of that day.
_DAY_NUMBER = "[weekday=WEEKDAY [COMMA]] [ON_DAY] day=DIGITS [ORDINAL_ENDING | .]"
_YEAR = "[.] [COMMA | OF] year=YEAR"
_DAY = """[ON_DAY] [NEXT {next}] weekday=WEEKDAY [NEXT {next}], near=NEAR_DAY, IN ahead=COUNT DAYS,
    [ON_DAY] _DAY_NUMBER [OF] month=MONTH [_YEAR], [weekday=WEEKDAY [COMMA]] month=MONTH [.] _DAY_NUMBER [_YEAR],
    [ON_DAY] year=YEAR month=DIGITS day=DIGITS"""
LENGTH = "(count=COUNT | A_SINGLE) (DAYS {days} | WEEKS {days=7})"
_END = "_DAY, [ON_DAY] _DAY_NUMBER"
PERIOD = """[FOR] LENGTH [FROM NOW], ON_THE_DAY {first} _DAY {only}, [[FROM] NOW {now}] UNTIL {last} _DAY [INCLUSIVE],
    [[FROM] NOW {now}] {last} _DAY [INCLUSIVE] {either_end},
    [FROM] {first} _END [UNTIL | COMMA] {last} _END [INCLUSIVE], [FROM] ({first} _DAY | NOW) [FOR] {last} LENGTH,
    {last} [FOR] LENGTH FROM {first} _DAY, [THE] (NEXT WEEKS | WEEKS NEXT) {first} {weekday=1} {next} {last} {days=7}"""
TIME_WORD = "DAYS, WEEKS, WEEKDAY, MONTH, LENGTH"
AWAY_FOR = "[WILL | I_AM] AWAY PERIOD, [WILL | I_AM] PERIOD [I_AM] AWAY_LAST"

# The terms of a game, and its guests.
_TIME = "(count=COUNT | A_SINGLE) (MINUTES {unit=minutes} | HOURS {unit=h} | DAYS {unit=d} | WEEKS {unit=w})"
TERM = """NO_DEADLINE {unit=off}, [A] DEADLINE [OF] _TIME [PER_TURN], [A] _TIME [PER_TURN | DEADLINE],
    CALLED title=WORD, ON_BOARD [THE] [BOARD_WORD] board=WORD [BOARD_WORD], [THE] board=WORD BOARD_WORD,
    [THE] BOARD_WORD board=WORD"""
GUEST = """[count=COUNT | A] BOT {bots}, address=ADDRESS, name=WORD [AT | : | COMMA] address=ADDRESS {labelled},
    name=WORD FROM game=WORD, name=WORD"""
INTRODUCER = "WITH, AGAINST, :"
JOINER = "INTRODUCER, AND, SELF, PLEASE, THANK, COMMA"
_TERM = "[COMMA | ? | !] [AND | WITH] TERM"
REMATCH = "[WANT] [A] ANOTHER_GAME [[OF | FOR] game=WORD] [_TERM] [_TERM] [_TERM] [PLAY_LAST]"
NEW_GAME = "[WANT] [A] NEW, WANT A GAME"

# Everything else that can be asked.
QUESTION = """[WANT] [A | THE] (BOARD {topic=board} | LOG {topic=log} | RULES {topic=rules} | HELP {topic=help}
    | EXPORT {topic=export} | REPLAY {topic=replay} | AUDIT {topic=audit}) [SHOW_LAST],
    [WANT] (PLACES_QUESTION {topic=places} | DEADLINE_QUESTION {topic=deadline})"""
LISTING = "[WANT] [A | THE] (GAMES {words=games} | STANDINGS {words=standings} | SEASON {words=season}) [SHOW_LAST]"
UNDO_IT = "[WILL] [A] UNDO [[BACK] [TO] [THE] (TURN_WORD [#] turn=DIGITS | [#] to=DIGITS)]"
ORDER = """[WILL] (AUTOPILOT_ON {words=autopilot_on} | AUTOPILOT_OFF {words=autopilot_off} | QUIET_ON {words=quiet_on} |
    QUIET_OFF {words=quiet_off} | NUDGE {words=nudge} | ASK_FIRST {words=ask_first} | UNSUBSCRIBE {words=stop} {rare}),
    STOP {words=stop}, START_MAIL {words=start}, RESIGN {words=resign}, RETURN {words=back},
    I_AM_BACK {words=back} {news}, TELL {words=tell} {answering}, ALWAYS {words=always},
    [YES_WORD [COMMA]] HOST {to_host}"""
_PLACE = "[st . {value=St}] value=WORD [value=WORD] [value=WORD] [value=WORD]"
SETTING = """[WILL] [SET] (TIME_ZONE {what=timezone} [[IS | TO] _PLACE]
    | LANGUAGE {what=language} [[IS | TO] value=WORD] | MY_ADDRESS {what=address} [[IS | TO] [COMMA] value=ADDRESS]),
    [WANT] WRITE_IN {what=language} value=LANGUAGE_NAME, JOIN {what=join} value=WORD, NAME_WORD {what=name} value=WORD,
    CALL_ME {what=name} value=WORD {answering}"""
WISH = """[WILL] (NO_MORE_MAIL {words=stop} | GIVE_UP {words=resign} | PAUSE {words=away_7_days}),
    [WILL] PAUSE PERIOD"""
YES = """(YES_WORD [[COMMA] YES_BUTTON] {word} | AGREE {word} {vote} | YES_PHRASE | MILD_YES {mild}) [[COMMA] [WILL |
    ALLOWED] UNDO {asked=vote}] [[COMMA] NAME END]"""
NO = "(NO_WORD [COMMA NO_BUTTON] {word} | REFUSE {word} {vote} | NO_PHRASE) [[COMMA] NAME END]"

# Courtesies.
_CALLED = "FOND* FOLK FOND*, FOND FOND* CROWD, CROWD FOND FOND*"
_ONE_OF_US = "FOND* NAME, CROWD, _CALLED"
_WHOM = "[COMMA] [TO_WHOM] _ONE_OF_US [[COMMA | AND] (NAME | _CALLED)] [[COMMA | AND] (NAME | _CALLED)]"
# People vary these without end, so one may fill its clause with harmless words, or give any reason that is no choice.
# A {terse} one is too common a word for that: "in the morning".
_MILD = "SMALL_TALK, FOND, NICE, WELFARE, OCCASION, FOLK, CROWD, WEEKDAY, DELAY"
_MORE = "_MILD* [COMMA (CROWD | _CALLED)]"
_REASON = "WORD [WORD] [WORD] [WORD] [WORD] [WORD] [WORD] [WORD] END {open} {chatter}"
GREETING = """HELLO [_WHOM], BEGIN {filled} _MILD* HELLO [_MORE] END, BEGIN FOND* HELLO _WHOM END,
    HELLO FROM_PLACE _REASON, HELLO [COMMA] WORD [WORD] [WORD] END {open} {opening} {marked}"""
THANKS = """THANK [_WHOM] [WHAT_FOR [_WHOM]], BEGIN {filled} _MILD* THANK [_MORE] END {chatter},
    THANK [_WHOM] BECAUSE_OF _REASON"""
# Below a choice, an apology may be for the choice itself, unless it is for a delay.
APOLOGY = """SORRY [_WHOM] [[COMMA] WHAT_FOR [_WHOM]], SORRY _WHOM FAREWELL, EXCUSE,
    BEGIN {filled} _MILD* SORRY [_WHOM] END {chatter},
    BEGIN {filled} _MILD* (SORRY [_WHOM] _MILD* DELAY | EXCUSE) [_MORE] END {chatter},
    BEGIN {filled} _MILD* (SORRY [_WHOM] [COMMA] | DELAY) [_MORE] END {chatter} {opening},
    SORRY [_WHOM] [COMMA] _REASON {opening} {marked}, SORRY [_WHOM] BECAUSE_OF _REASON {opening}"""
_NICE_DAY = "NICE [SMALL_TALK] (OCCASION | WEEKDAY)"
GOOD_WISH = """WELL_WISH [_WHOM], _NICE_DAY [_WHOM] {countable},
    BEGIN {filled} _MILD* (WELL_WISH | HOPE _MILD* (NICE | WELFARE) | _NICE_DAY) [_MORE] END"""
SIGN_OFF = """FAREWELL [[COMMA | TO_WHOM] CROWD], BEGIN {filled} _MILD* FAREWELL [_MORE] END,
    BEGIN {filled} _MILD* FAREWELL [_MORE] SIGNED, BEGIN FOND FOND* SIGNED, FAREWELL FROM_PLACE _REASON"""
COMPANY = "AND, THE, A, FOND, FOLK, CROWD"  # beside the writer's name: "Ann and the girls"
POLITE = "FILLER, INTERJECTION {interjection}, (OPENER | LABEL | >) {opening}"
COURTESY = "PLEASE, THANK"
LINK = "AND, SO"
SELF_INTRODUCTION = "[IT_IS] who=HOUSEHOLD HERE, IT_IS [COMMA] who=HOUSEHOLD"
FOOTER = "SENT_FROM [WORD] [WORD] [COMMA] [WORD] [WORD] DEVICE"
TEXT_COMMAND = "(SAY | HOST) :"

# What a stretch of a reply can be. Of two readings of the same words, the earlier is taken.
STRETCH = """{kind=pick} PICK, {kind=move} PARTICLE* (GO |BLOCK |PUSH) PARTICLE*, {kind=place} PLACE,
    {kind=switch} SWAP, {kind=stay} KEEP, {kind=yes} YES, {kind=no} NO, {kind=preview} [WANT] PREVIEW,
    {kind=away} AWAY_FOR, {kind=undo} UNDO_IT, {kind=order} ORDER, {kind=question} QUESTION, {kind=listing} LISTING,
    {kind=rematch} REMATCH, {kind=new} NEW_GAME, {kind=setting} SETTING, {kind=wish} WISH, {kind=please} PLEASE,
    {kind=thanks} THANKS, {kind=apology} APOLOGY, {kind=greeting} GREETING, {kind=sign_off} SIGN_OFF,
    {kind=good_wish} GOOD_WISH, {kind=link} LINK, {kind=polite} POLITE, {kind=postscript} POSTSCRIPT,
    {kind=introduction} SELF_INTRODUCTION, {kind=name} who=NAME, {kind=folk} _CALLED"""

# In other words, these are reasons to ask even somebody who has said `always`.
_LEAD = "(SO | AND | INTERJECTION | OPENER | SORRY [COMMA]) [SO]"
SECOND_THOUGHT = "[_LEAD] (HOLD | NO_WORD | REGRET | INSTEAD)"
GOING_ON = "AND (NO_WORD | NOT) WORD [WORD]"  # to something else: "2, and no more of that"
RESERVATION = "[_LEAD] (HEDGE | [NAME | FOLK] SAYS)"
RULED_OUT = "NOT [THE]"
THE_OTHER = "PICK, PLACE, NAME"  # after a "not", these are what is ruled out: "C7 not C6"
NO_REASON = "DIGITS, SQUARE, NUMBER, OPTION, NAME, HOLD, HEDGE, REGRET, SAYS, RAMP, BEAD, THE ORDINAL, STAY"
UNIT = "MINUTES, HOURS, DAYS, WEEKS"
COUNTABLE = "UNIT, OCCASION, KISS"
TURNING = "NO_WORD, SO, MISGIVING"  # nor may a reason have these, below a choice
DANGLING = "CLOCK, SAYS, CHOOSE, IS, WITH, TO, THE"  # at the end of a line, which then runs on
OF_OPTIONS = "OPTION, WHAT_FOLLOWS"
RULES_QUESTION = "BEAD, RAMP, RULES, RULE_WORD"
IDIOM = "SEE (OPTION | THE | COUNT | MOVE | SQUARE)"
WAVERING = "SEE, THANK ANYWAY, ANYWAY THANK"  # beside these, a yes is only polite

# For a choice in the midst of a clause: see embedded.py.
FIRST_PERSON = "SUBJECT"
TAKING_IT = "[CONCLUSION | AND | FILLER] (COMMITMENT | THAT_ONE) END"
SUPPOSING = "HEDGE, SAYS, HOLD, INSTEAD, BEGIN HOW, NAME"
CONCLUSION = "BUT"
LEAD_IN = "CONCLUSION, BEGIN THIS_IS, AND THIS_IS"
