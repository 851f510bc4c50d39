"""English, in the notation of patterns.py. A table names only what is known to be safe: a gap costs a question."""

# Words that change nothing. FILLER and PLEASE may stand anywhere, INSIDE only within a phrase.
PLEASE = """please, pls, plz, plse, pleas, pleeze, kindly, pretty please, if you please, if i may,
    if that's (ok|okay|alright|all right), plss, if you don't mind, if (you would|you'd) be so (kind|good), por favor,
    s'il vous plait, svp, bitte, per favore, if possible, if (it's|that's) no (trouble|bother),
    if you (would|could|will), when you (can|get a (chance|moment)), be so kind, pleez, plez, pliz, plis, plzz, pl,
    pweez, pwease, (pretty|oh) please [with (a cherry|sugar) on top], please and thank you,
    if you (wouldn't|would not) mind, would you (please|kindly), if it please you, at your convenience, abeg,
    be a (dear|love|pal) and, do me a favour and, and do the needful, do the needful, pleaes, plaese, pleese, plesae"""
FILLER = """then, now, just, simply, also, definitely, def, defo, deffo, definately, obviously, obvs, obv, clearly,
    certainly, naturally, finally, quickly, today, tonight, this (time|turn|go|round) [round|around], again, once more,
    (for|on|in) this (turn|go|round|move|one|occasion), (for|as) my [next] (turn|go|move), (for|from) (me|us),
    (from|on) (my|our) (side|end|part|behalf), as (usual|always|ever), for (once|a change|today|starters),
    [just] this once, this (morning|afternoon|evening), honestly, happily, gladly, reluctantly, sadly, hereby,
    officially, indeed, totally, right away, straight away, after all, in the end, i'm afraid, tbh, btw, ofc,
    with pleasure, for now, to (start|begin) [with], this week, for sure, for the win, without [a] doubt, no doubt,
    hands down, to be safe, for yours truly, lah, lor, for (this|my) (round|play|part|pick|choice), this time out,
    (for|on) (today's|this week's) (turn|move|go), as per usual, for a start, for myself, for moi, fo sho, fr fr,
    without (hesitation|question|further ado), all the way, no less, with (confidence|gusto|conviction), for openers,
    yet again, 2day, rn, on my turn, (for|in|as for) the game, by the way, in the meantime"""
# Before the writer's own name.
ON_BEHALF_OF = "for, on behalf of"
INSIDE = """really, actually, go ahead and, comma, little, cheeky, sneaky, nasty, nice, good old, poor [old], old,
    right, behind me"""
# These may stand in or around a clear choice, in any order, but are no clause by themselves.
PARTICLE = """really, very much, absolutely, positively, truly, literally, basically, personally, humbly, boldly,
    bravely, proudly, respectfully, cheerfully, duly, formally, firmly, confidently, gratefully, politely, quietly,
    promptly, good (old|ol|ole), trusty, lucky, plain [old], cheeky, wee, ol, ole, (over|from) here, at this end,
    this end, so it is, to be sure, my good (man|sir|woman), ya, la, leh"""
# These stand by themselves.
# Only before a choice.
OPENER = """hm, hmm, um, umm, er, erm, uh, ah, aha, oh, ooh, och, ugh, argh, well, right, right-o, right (oh|you are),
    righty ho, actually, oops, whoops, in that case, after that, afterwards, let's see, let me see, very well, oh dear,
    whatever, eh, comma, okay so, now then, right then, so then, tough one, tricky [one], decisions decisions, hmmm, mm,
    mmm, uhh, uhm, ahh, ohh, ahem, aw, aww, gosh, golly, crikey, blimey, goodness [me|gracious],
    oh (my|gosh|goodness|crumbs|heck|boy|man|well), dear me, yikes, eek, oof, oopsie, righto, righty, rightio, righteo,
    okay then, all righty, let's have a look, [now] where were we, here i am, here we go again,
    (my|our) (turn|go) [already|again], (quick|easy|simple) one, short and sweet, in brief, for the record, fyi,
    drum roll, drumroll, (got|received) (your|the) (e-mail|mail|message|reminder) END, received END, grand so, first"""
INTERJECTION = """lol, phew, wow, yay, woo, woohoo, whee, ha, haha, heh, hee hee, tee hee, lmao, lmfao, rofl, lolz, xd,
    omg, anyway, anyways, anyhow, here goes [nothing], here (we|you) (go|are), here it is, there you (go|are), let's go,
    let's do this, final answer, lock it in, easy, easy peasy, no brainer, noted, got it, understood,
    (as|per) (requested|suggested|recommended), on (balance|reflection), all things considered, what the (hell|heck),
    (sod|screw|stuff) it, boom, bam, voila, ta da, tada, hooray, hurrah, huzzah, yolo, welp, meh, duh, ez, innit, bruh,
    lowkey, idc, no (contest|question), exclamation (point|mark), fr, ngl, period, full stop, done, at last, oh well,
    after [much|some|careful|due|long|a lot of] (thought|deliberation|consideration|reflection), of course, shall we,
    there we (go|are), that's (it|all), simple as that, job done, woot, wahey, wahoo, yippee, hurray, whoop [whoop],
    weee, vroom [vroom], beep beep, tally ho, geronimo, bingo, bosh, simples, done (deal|and dusted), that is all,
    that's (me|my (move|go|turn|choice|pick)) [done], that'll do [me] [nicely], that will do [nicely],
    (nice|good) and (easy|simple), lfg, lessgo, lesgo, leggo, lmaoo, teehee, hey, aight, ight, off we go, away we go,
    here you go, there it is, as follows, as below, so be it, roger [that], well received, duly noted"""
AND = "and, n, plus {native}"
SO = "so, but {except}, then, and (then|so)"
# After a choice, these begin a clause of their own, though no comma says so.
ASIDE = """because, bc, cos, coz, cuz, cause, since, as, which, hope, hoping, hopefully, take that, watch (out|your),
    look out, eat my, catch me, let's see, i (guess|suppose|reckon), ig, from (the|sunny|my|a|your),
    that (should|will|ought), purely, out of (spite|pure|sheer), for your, where it, and i'm (not|so), who [COMMA] me,
    that'll, i'm coming, here i come, you're,
    to (block|stop|keep|get|slow|stay|annoy|be|make|catch|take|teach|spite|mess), sorry, good luck, bye bye,
    for whoever, so (i|that|you|there), just to, and (not a word|may the)"""

# Numbers.
NUMBER = """one {frail}; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; thirteen; fourteen;
    fifteen"""
MISHEARD = "won, i; too, to, ii; tree, iii"  # by dictation, after the word "option"
ORDINAL = "first; second; third; fourth; fifth"
ORDINAL_ENDING = "st, nd, rd, th"
LAST = "last, bottom, final"
MIDDLE = "middle"
PICK = """[[WILL] CHOOSE] [the] top (one|OPTION) {number=1} {ordinal} {named}, it's _NAMED {named},
    (it's|make mine) a _NUMBER [CHOSEN] {explicit}, it's _NUMBER (for|from) me {explicit},
    [WILL] give _THING a (go|try|whirl|shot) {explicit}, [[WILL] CHOOSE] _NAMED here {named},
    CHOOSE _THING COMMA (would|will) you {request} {explicit} {verb}"""
ONE = "one [on the list], of (those|them|these|the (options|three|four)), on the list, from the top"  # "the second one"
ONE_WITH = "THE _HAVING (one|OPTION), THE (one|OPTION) (with|to|that (goes|moves) to) _HAVING"
THE = "the, your, that"
A = "a, an, the, my, one, another, our"
OPTION = "option, opt [.], op, choice, suggestion, alternative, possibility, proposal, selection, button, variant"
NUMBER_SIGN = "number, num [.], nr [.], no ., no #, no {native}, numero, (door|lucky) number, door"
CLOCK = "at, by, till, until, about, around, after, before, of, than, you, us, these, those, room, flat, platform, unit"
# No command is read in these, though every word is known.
IDIOM = """4 now, 2 go, love 2, good 1, i did (OPTION|COUNT|THE|CHOOSE), oh no, yeah right, (just|oh) great,
    BEGIN wanna SWITCH, shall we WORD, WOULD_YOU stay, three cheers, you AWAY, no :, last one (today|tonight|for today),
    stay in (the|this) game, skip THE RAMP, (what's|what is) [A] (NEW|ANOTHER_GAME), AWAY _DAY onwards, new me"""
SEE = "(let's|let me) see"
ANYWAY = "anyway, anyways, all the same, though"
KISS = "hugs, kisses, hug, kiss"  # sign-offs that can be counted
AGAIN = "again, it's a"  # beside the card's own number, a remark on the card
ON_DAY_OF = "on, till, until, by, from, of"  # before an ordinal, these make it a date
SLIPS = "option, move, obstruct, hinder, switch, block, number, choice, bead, swap"  # one wrong letter is forgiven

# Choosing. INTENT says that the writer acts now.
SUBJECT = "i, we, i'll, we'll, (i|we) shall, i'm, i am, we are, i've, i'll be, (we|i) shall be, we're (going to|gonna)"
INTENT = """will, am, let's, let (us|me), lemme, imma, ima, (i'd|we'd|would|should) (like|love|prefer) to,
    (want|wish|like|choose|elect|opt|prefer|intend|decide) to, wanna,
    (going|have|got|need|time|happy|ready|pleased|glad) to, gonna, gotta, must, (i'd|had) better, i'd rather,
    [i've|have] (decided|chosen|opted) to, (think|guess|reckon|suppose) (i'll|i will|i shall|i'm going to|i'm gonna),
    want, (might|may) as well, go ahead and, allow me to, i'll be, will be, shall, fixing to, finna, reckon i'll, i'mma,
    beg to, [do] believe (i'll|i will|i shall), (i'd|i would) just like to, im gonna, gunna, gon, boutta, bouta,
    (do|hereby) declare i'll, WRITER (wants|wishes|chooses|decides|opts|elects|is going) to, WRITER is,
    (delighted|proud|here|choosing|opting|electing|deciding|wishing) to"""
MAY_I = "(can|could|may) (i|we), would you"
WOULD_YOU = "(can|could|will) you"
CHOOSE = """take, taking, takin, pick, picking, pickin, choose, choosing, play, playing, select, selecting, try, trying,
    use, using, do, doing, want, fancy, accept, risk, grab, enter, submit, confirm, confirming, nominate, claim, chance,
    (go|going|goin|gone) [ahead] (with|for|w), go, going, (i'd|we'd|would) (like|love),
    (opt|opting|opted|plump|plumping|plumped|vote|voting|settle|settling|settled|decide|decided|gamble) (for|on), vote,
    (stick|sticking|stay|staying|run|running|roll|rolling|proceed|proceeding|continue|start|starting|begin|open) with,
    (stick|sticking|commit) to, (kick off|move forward|move ahead|press on) with, (lock|locking|put|send) in, lock,
    (i'll|we'll|will|shall|let's|MAY_I {request}|gonna|going to|let me) (have|get|say), having, i prefer,
    i've (chosen|picked|selected|gone (for|with)|decided on|settled on),
    i have (chosen|picked|selected|(decided|settled) on), submitting, have a (go|crack|bash|punt) (at|with|on),
    take a (chance|punt|gamble) (on|with), make (it|mine|that|my move),
    (put|mark|sign|count|chuck|stick|pop|write|book|lock) me (down|in|up) (for|as|on|with), give (me|us), gimme,
    hit me with, [it|it's|it'll] (has to|gotta|got to|must|will have to|have to|going to|gonna) be, let it be,
    (it'll|that'll|it will|that will|it shall) be [a], my (money's|money is) on, my vote (is for|goes to), mine's [a],
    (play|playing|keep|keeping) it (safe|simple) with, [straight] in with, put me on, happy with, i'll put,
    (lemme|i'll) get, that would be, the winner is, mine is,
    i'm (for|feeling|in favour of|in favor of|in for|down for|all in on|happy with|fine with), we're going (with|for),
    (think|guess|reckon) (i'll|i will|i shall) have, [i|we] (would|should) (like|love), put down,
    (chuck|throw|pop|bung) me, (shout|flick) me, (plumping|opting|gunning|going) for, i'll be having,
    decided to go with, kindly (take|play|note), put through, proceed for, roll the dice (on|with), bet on,
    WRITER (takes|picks|chooses|plays|selects|wants|fancies|(goes|opts|votes|plumps) (for|with)),
    (note|mark|jot|write|take) down, (put|mark|sign|count|note|jot|log|enter|record|register|set|slot|pop|have|chalk|
    plug) (me|us|WRITER) [down|in|up] (for|as|on|with), (go|going|goin|gone|run|running|roll|rolling|rollin|ride|riding|
    rock|rocking|stick|sticking|lead|leading|kicking off|opening|proceeding|continuing|carry on|carrying on|
    moving forward) (with|w|wiv|wit|wid), have gone (for|with),
    (settle|settling|land|landing|landed|deciding|betting|banking|gambling) (on|upon),
    (try|trying) (my|our) luck (with|on), (cast|casting) (my|a) vote for,
    (taking|having) a (chance|punt|gamble|go|crack|bash|stab|shot) (on|with|at), (have|take) a (stab|shot) (at|with),
    (let's|we'll|i'll) make it, (it's|it is) (to be|going to be|gonna be), (that's|this is|it's) me (on|for|with),
    (would|will) be (pleased|happy|glad|delighted) with, (be having|be taking|be going (with|for)),
    (hook|fix|set) me up with, (send|sending|playing|submit|submitting) in, nab, bag, snag, nabbing, bagging, snagging,
    grabbing, fancying, entering, risking, chancing, claiming, nominating, elect, prefer, bagsy, dibs on,
    (answer|reply|respond|counter|hit back|strike back) with"""
# Verbs that are also nouns, or are said of other things, choose only what is named: not "note 2".
NOTE = """note, mark, log, record, action, process, implement, lodge, tick, ticking, request, requesting, calling,
    backing, register, apply, execute, favour, favor, put"""
CHOOSE_LAST = """i (choose|pick|take|want|play), (i'll|i will|i shall|we'll) (take|have|play|pick|choose|go (with|for)),
    (is|it's) for me"""
_MINE = """(my|our) [final|chosen|official|opening|next]
    (move|turn|go|choice|pick|answer|play|selection|decision|reply|option|vote|response|preference)"""
LABEL = """my own (turn|move), [here is|here's|this is] _MINE [is|will be|shall be|is to|is as follows|'s],
    [the] final (answer|choice) [is], [the] (answer|choice|decision|verdict) [is], (the one|what) i want is,
    option (selected|chosen), move :, WRITER 's (move|turn|go|choice|pick|answer|play|selection) [is],
    (today's|this (turn's|round's|week's)) (move|choice|pick) [is],
    _MINE (would be|has to be|must be|goes to|will have to be),
    [the] (option|number|one) (i'd like|i choose|i pick|i want|i've chosen|for me) is,
    (chosen|selected|preferred) (option|move) [is], (pick|play|vote|reply|response|selection) :"""
_GOOD = """good, fine, great, fun, perfect, lovely, ok, okay, alright, grand, ideal, brilliant, fab, spot on, it, mine,
    the (one|ticket|way [to go]|move|play|winner|pick|choice), [like] a (plan|winner), final, locked [in], _MINE,
    (what|the one) i (want|choose|pick), what i'm (doing|going (with|for))"""
_SERVE = "do [me] [nicely|fine|it|the (trick|job)], work, be fine, suit [me] [fine|nicely|well]"
CHOSEN = """it is, it (shall|will) be, it'll be, (looks|sounds|seems|is|'s) _GOOD [(to|by|with) me], works, wins, ftw,
    (will|should) [have to] _SERVE, suits [me] [fine|nicely|well], does (it|me|the (trick|job)),
    would (suit [me] [nicely]|be _GOOD), [all day [long]], all the way, (gets|has) my vote, confirmed, approved, chosen,
    selected, locked [in], final [answer], as _MINE, COMMA that's _MINE"""
# Praise that is no decision until a COMMITMENT follows.
OPINION = """(is|looks|seems|sounds|would be) [like] [the] [most] (best|better|safest|safer|safe|sensible|strongest|
    promising|tempting|interesting|nice|decent|right|obvious) [one|bet|option|choice|pick|move|to me]"""
COMMITMENT = "WILL (take|pick|play|do|have|go (with|for)) (it|that [one])"

# Moving.
MOVE = """move, moving, go, going, goto, head, heading, advance, advancing, drive, driving, walk, walking, run, running,
    jump, jumping, hop, hopping, step, stepping, land, landing, travel, proceed, race, racing, zoom, dash, sprint, get,
    getting, slide, scoot, nip, onward, onwards, off, forward, sneak, creep, march, stroll, speed, rush, charge, leap,
    fly, flying, pop, zip, continue, carry on, press on, make my way, end up, stop (on|at), park, straight, shift, mv,
    (off|away|on|up|over) (i|we) go, make for, aim for, scooting, nipping, popping, sliding, zooming, marching, shuffle,
    trundle, toddle, amble, wander, scurry, scamper, mosey, cruise, shimmy, hustle, sneaking, creeping, end, travelling,
    traveling, proceeding, bounce, skip, whizz, shoot,
    WRITER (moves|goes|advances|heads|hops|jumps|steps|runs|walks|drives|lands), (waddle|saunter|trot|gallop|canter|
    dart|bolt|glide|roll|cruise|shift|plod|trudge|tiptoe|inch|edge|hike|jog|steam|sail|zoom|whiz|scuttle|bound|stride|
    relocate|progress|venture), (destination|position) :, (hang|hanging|hold|holding) back"""
CARRY = """put, putting, take, taking, send, sending, place, placing, get, stick, pop, bring, plonk, push, set, drop,
    position"""
SELF = "me, myself, us, [my] (token|piece|counter|car|pawn|marker|peg|meeple|coin), my (man|guy|player|figure)"
ONWARD = "forward, forwards, ahead, up, over, across, along, on, straight [up|ahead|on], sideways, left, right"
TO = "to, too, onto, on to, into, in to, as far as, for"
ON = "on, at, in, upon"
FROM = "from, starting [from|on], as of"
BY = "by"
WITH = "with, w [COMMA], using"
STEPS = "step, steps, square, squares, space, spaces, places, spots"
SQUARE_WORD = "square, space, position, field, cell, spot, tile, box"
START = "start, beginning"
PLANE = "plane, airplane, aeroplane"
RAMP = "[exit|off] ramp, shortcut, short cut, slip road, exit"
BOARD_THE_PLANE = "(board|boarding|catch|catching) the PLANE"
FOR_THE_MOVE = "(for|is) (the|my) move, for myself"
MOVE_LAST = "i go"
AFTER = "after, while"  # "after moving to B4"

OBSTRUCT = """obstruct, obstructing, (block|blocking|close|closing|seal|shut) [off], barricade, blockade,
    (wall|cut) off, obs, blk, beading, block (the (way|road|lane|exit)|NAME 's (path|way)),
    (WRITER|AND) (obstructs|blocks), obstr, obst, bloc, (obstruct|block) (goes|placed), barricading, blockading,
    (plug|clog|bar|jam) [up]"""
BEAD = """bead [thing|thingy], beads, block, blocker, obstruction, obstacle, roadblock, road block, barrier, blockage,
    pebble, marble, stone, cone, wall, pearl, obstruct, blockade, barricade, bollard, boulder, rock,
    blocking (bead|piece|token), obstruction (bead|piece|token)"""
PUT = """(put|putting|place|placing|drop|dropping|lay|laying|set|setting|stick|sticking|pop|popping|plonk|throw) [down],
    leave, leaving, add, adding, plant, planting, chuck, toss, position, deploy, use, dump, bung, slap, plop, whack,
    park, play, have, want, i'd like, plonking, dumping, chucking, bunging, lob, pop down, keep, deposit, stash, wedge,
    (WRITER|AND) (puts|places|drops|leaves|lays|sets)"""
GOES = """goes, [to] go, is, [is] going, moves, lands, drops, (has to|must) go, [i] (put|place),
    (gets|is) (hindered|pushed|sent|moved), (can|should|will) go, down"""
OBSTRUCT_LAST = "(gets|for|is) (a|the|my) BEAD"
PUT_LAST = ""

HINDER = """hinder, hindering, push, pushing, shove, shoving, knock, knocking, bump, bumping, kick, kicking, boot, drag,
    dragging, pull, pulling, shunt, punt, (use|play) (my|the) hinder, hamper, pushback, yank, haul, bounce, whack,
    slow down, set back, hold back, trip [up], nobble, clobber, banish, target, impede, sabotage, booting, shunting,
    yanking, (WRITER|AND) (hinders|pushes|knocks|shoves)"""
# These hinder only with "back" or a square.
SHIFT = """move, moving, put, putting, take, set, setting, shift, throw, force, slide, drop, stick, slow, hold, chuck,
    bring, toss, drive, reverse, roll, return, plonk, pop, send, sending, nudge, (WRITER|AND) (sends|moves|puts)"""
BACK = "[all the way|way] (back|backward|backwards), down, packing"
FARTHEST = "as far [back] as (possible|(i|you|we|it|he|she|they|he'll|she'll|it'll) (can go|will go|goes|can|go))"
PERSONAL_A = ""  # a word before a name, such as Spanish "a"
TOKEN_OF = "'s [token|piece|counter|car|place]"
HINDER_LAST = ""

SWITCH = """switch, switching, swap, swapping, swop, trade, trading, exchange, swapsies, (do|make) the (swap|switch),
    (take|taking) the (swap|switch), (change|changing) (places|place|positions|spots|squares|seats)"""
PLACES = """[my|our|the] (place|places|spot|spots|square|squares|position|positions|seats|token|tokens|piece|pieces),
    me, us, over, round, around"""
LEADER = """the leader {rank=first}, [the] first [player|one] {rank=first}, [the] last [player|one] {rank=last},
    whoever is (first|winning) {rank=first}, whoever is last {rank=last}"""
SWAP = """[WILL] (take|have|taking) other=NAME 's (place|spot) {card=switch}, other=NAME it is {card=switch},
    [WILL] SWITCH [PLACES] with you {card=switch}, WILL (take|have|taking|having) your (place|spot) {card=switch}"""
SWITCH_LAST = ""
_MY_PLACE = "(my|this) [own|current] (place|spot|square|position)"
STAY = """
    (stay|staying|remain|remaining) [put] [here|where (i am|i'm at|we are)|as (i am|is)|in place|(on|in) _MY_PLACE],
    (stick|sticking|stop|stopping) (here|where i am), (keep|keeping|hold|holding|retain) _MY_PLACE, stick,
    (sit|sitting) tight, (stand|standing) (pat|firm|still|my ground), (leave|keep) me (here|where i am),
    (fine|happy|good) where i am, (no|not|don't|do not|won't|shan't|will not|rather not|don't want to|not going to|
    no need to) (switch|switching|swap|swapping) [places], (fine|happy) here,
    ((prefer|choose|decided|chosen) not to|i'd (prefer|rather) not [to]|i've decided not to) (switch|swap) [places],
    (pass on|skip|decline) the (switch|swap), no need for a (switch|swap), no point [in] (switching|swapping)"""

# Dates and lengths of time.
MONTH = """january, jan; february, feb; march, mar; april, apr; may; june, jun; july, jul; august, aug;
    september, sep, sept; october, oct; november, nov; december, dec"""
WEEKDAY = """monday, mon; tuesday, tue, tues; wednesday, wed, weds; thursday, thu, thur, thurs; friday, fri;
    saturday, sat; sunday, sun"""
NEAR_DAY = "today, tonight; tomorrow; [the] day after tomorrow"
ON_DAY = "the, this, coming, this coming"
NEXT = "next"
ON_THE_DAY = "on"
NOW = "now"
IN = "in"
OF = "of"
FOR = "for [the next|about|another]"
UNTIL = "to, until, till, til, through, thru, up to"
INCLUSIVE = "inclusive, included"
A_SINGLE = "a, an, the"
MINUTES = "minute, minutes, min, mins, m"
HOURS = "hour, hours, hr, hrs, h"
DAYS = "day, days, d"
WEEKS = "week, weeks, wk, wks, w"
LENGTH = "[a] fortnight {days=14}, a month {days=30}"
I_AM = "(i'm|i am|we're|we are) [going [to be]|off], (i'll|i will|we'll|we will|will) be [going], going"
AWAY = """away [on (holiday|vacation)], on (holiday|holidays|vacation|leave), out of town, travelling, traveling,
    offline, (can't|won't be able to) play"""
AWAY_LAST = ""

# New games.
NEW = "new [game], another game"
GAME = "game"
ANOTHER_GAME = "re-match, another (game|round), play again, one more game, same again"
PLAY_LAST = "anyone, anybody, time"
AGAINST = "against, vs [.], versus"
BOT = "bot, bots, robot, robots, computer, computers"
AT = "at"
NO_DEADLINE = "(no|without [a]) (deadline|time limit), deadline (off|none)"
DEADLINE = "deadline, time limit, turns"
PER_TURN = "(a|per|each|for each) (turn|move|go), each"
CALLED = "called, named, call it"
ON_BOARD = "on"
BOARD_WORD = "board"

# The other commands. WANT leads up to something that is asked for.
WANT = """(can|could|may|shall) (i|we) [have|get|see|do|play|start|set up],
    (i'd|we'd|i would) (like|love) [to see|to play|to start|to],
    [(can|could|would|will) you] (show|send|resend|give|tell|remind|list) [me|us] [of], (how|what) about, let me see,
    i (want|need|demand) [to see|to play|to start|to know|to], let's [have|do|see|play|start], what (is|are), what's,
    where (is|are), where's, (anyone|anybody) for, [anyone|anybody] (fancy|up for), (who's|i'm) up for, who wants,
    time for, start"""
SHOW_LAST = ""
BOARD = "[current|latest] (board|map|position), [my] options, what does the board look like"
LOG = """[game|full|whole] log, history, what (happened|did i miss|have i missed),
    who (blocked|hindered|pushed|bumped) me, who sent me back, why (did i go|was i sent|did i move) (back|backwards),
    did my (move|turn|reply) (go through|work|count|arrive)"""
RULES = "rules [of (the|this) game], explain the rules, how do (i|you|we) win"
HELP = """help [me], commands, instructions, how (do (i|you|we)|to) (play|reply|move|answer) [this] [game],
    what (do|should) i (do|write|type), how does (this|it) work, what am i (supposed|meant) to do"""
EXPORT = "export"
REPLAY = "replay"
AUDIT = "audit"
PLACES_QUESTION = """places,
    (who is|who's) (winning|ahead|leading|in (the lead|front|first [place])|losing|last|next|up),
    where (am i|do i stand|is everyone|is everybody|are we|are the others), where i (am|stand), how am i doing,
    whose (turn|go|move) [is it|it is], who's (turn|go|move) [is it], is it (my|NAME 's) (turn|go|move) [yet],
    am i (winning|ahead|last|losing|in the lead|next), who are we waiting (for|on), [the] score,
    what (place|position) am i [in], when is (it my|my) [next] (turn|go), how far (am i [from the plane]|to go),
    who (won|has won), is (the game|it) (over|finished) [yet], (who is|who's|who else is) (playing|in the game),
    how far [is it] to the plane, (what|which) card (do i have|have i got|did i get)"""
DEADLINE_QUESTION = """[the|my] deadline, (when is|when's) (the|my) deadline, is there a (deadline|time limit),
    how (long|much time|many (days|hours)) (have i got|do i (have|get)|is (left|there)|have i|i have|i've got) [left]
    [to (play|move|reply|answer|decide)], [by] when (do i (have|need) to|must i|should i) (play|move|reply|answer) [by],
    when does my (time|turn) (run out|end|expire), when is my (move|turn) due"""
# A question that opens with HOW and has one of these words in it is about the rules.
RULE_WORD = """rule, hinder, hindering, obstruct, obstructing, allowed, legal, diagonal, diagonally, backwards,
    sideways, card, cards, airport, bump, bumped, exact, exactly, same square, switch"""
HOW = """how, what (does|do|happens|is|are|if|about), what's, why (can't|can|do|does|is), when (can|do|does),
    where (can|do|does), which, (can|may|could|do|must) (i|we|two|a|the|beads), can you (explain|move|go|pass), does,
    is (it|a|the|there), are (we|the|beads|there), am i, explain, i don't (understand|get)"""
GAMES = "[all] [of] [my] games, (what|which) games am i (in|playing)"
STANDINGS = "[my|our] [current] (standings|standing|leaderboard|league table|rankings)"
SEASON = "[my|our] season [table], (what|which) round (is it|is this|are we (in|on))"
PREVIEW = "preview [of|this], what (would|does) it look like with"
_THE_MOVE = "that, it, this, (my|that|the) [last] (move|turn|go)"
UNDO = """undo [_THE_MOVE|event], take back _THE_MOVE, MAY_I take (that|it) back,
    take (my|that|the) [last] (move|turn|go) back, rewind, roll back"""
UNDO_IT = "[WILL] go back to turn turn=DIGITS"
ALLOWED = "(he|she|you|they|NAME) (can|may), to"
TURN_WORD = "turn"
_AUTOPILOT = "[the] auto-pilot"
AUTOPILOT_ON = """[turn|switch|put] _AUTOPILOT on, (turn|switch|put [me]) on _AUTOPILOT,
    (let|can) (a|the) bot play for me"""
AUTOPILOT_OFF = "[turn|switch|take] _AUTOPILOT off, (turn|switch|take [me]) off _AUTOPILOT"
QUIET_ON = "quiet [mode] on"
QUIET_OFF = "quiet [mode] off"
NUDGE = "nudge"
ASK_FIRST = "ask [me] first"
RETURN = "back"
I_AM_BACK = "(i'm|i am|we're|we are) (back [home]|home) [from (holiday|vacation|my trip)]"
RESIGN = "resign"
_MAIL = "[all|any|any more] [these|the|this|your|those] (mail|mails|e-mail|e-mails|messages|notifications|reminders)"
STOP = "stop [now]"
UNSUBSCRIBE = "unsubscribe [me] [from (this [list]|all|_MAIL)]"
START_MAIL = "start [sending [me] _MAIL|(mailing|e-mailing) me] [again], re-subscribe [me], unstop"
TELL = "tell [them|the table|everyone], play it [COMMA] and pass my words on"
ALWAYS = "always"
SET = "[change|set|update] [my] [new], (what's|what is) my"
IS = "is, was"
TIME_ZONE = "time-zone"
LANGUAGE = "language"
WRITE_IN = "[write [to me]] in, (switch|change) to"
LANGUAGE_NAME = "english {=en}, (spanish|español) {=es}, (german|deutsch) {=de}, (french|français) {=fr}"
MY_ADDRESS = "[e-mail] address"
JOIN = "join"
NAME_WORD = "name"
CALL_ME = "[you can] call me, my name is, my name's, i go by"
SAY = "say, tell (the table|everyone|them)"  # with a colon
HOST = "[(send|pass) [it|that|this] [on]] [just|only] [tell [the]|to [the]|for [the]|the] host [alone|only]"
# With a capital, these begin a sentence and not the command.
SAYING = """say (COMMA|[a|an] [big|quick] (HELLO|THANK|SORRY|FAREWELL|WELL_WISH|(happy|merry) WORD) (to|from|for)|what|
    when|cheese|please|so|something|nothing|no more|if|whether|that|it|you|the word|a prayer|your|i|we|again|(do|did|
    have|are|can|could|would) you|how (is|are|was))"""

# Wishes that are always asked about first.
NO_MORE_MAIL = """(stop|quit) (sending [me] (_MAIL|these|this|them|those|stuff)|(mailing|e-mailing|messaging|spamming|
    contacting) me|writing to me|_MAIL|sending), (take|remove) me (off|from) (this|the|your) [mailing|e-mail] list,
    remove me, opt out, no more (mail|mails|e-mail|e-mails|messages|of these), leave me alone, make it stop,
    how do i (unsubscribe|stop this), (don't|do not) (want [to (get|receive)]|send [me]) (_MAIL|these|any more),
    (don't|do not) (e-mail|mail|contact) me, too (many|much) _MAIL, cancel my subscription"""
GIVE_UP = """(i|i want to|i'd like to|i'm going to [have to]|i have to|i must) (resign|quit|give up|concede|forfeit|
    surrender|drop out|leave| withdraw),
    (i'm|i am) (resigning|quitting|giving up|dropping out|done (playing|with (this|the) game)), quit, stop playing,
    (quit|leave|leaving|exit|drop out of|pull out of|withdraw from) (the|this) game, how do i (quit|leave|resign),
    (take|get|remove) me (out of|from|off) (the|this) game, (don't|do not|no longer) want to (play|continue|carry on),
    i want out"""
PAUSE = """pause [me|(the|this|my) (game|games|clock)],
    [need|want|i'd like|take|taking] a (break|pause) [from (the|this) game], put (me|the game|my games) on hold, (i'm|
    i am|i'll be|i will be|we're) [going] (away|on (holiday|vacation)) (for a (while|bit|few days)|this week|
    for the weekend|soon), can't play for a (while|bit|few days)"""

# Yes and no. Only YES_WORD and AGREE prove who wrote. MILD_YES is also said of having read the mail.
YES_WORD = "yes"
AGREE = "agree"
REFUSE = "refuse"
_FINE = "[absolutely|perfectly|all|quite] (fine|ok|okay|alright|all right|good|great|cool|fair [enough]|perfect)"
_IT = "it, that [one], this, the undo"
# What follows the word on our own buttons, for those who type them out.
YES_BUTTON = "i will play, move my seats, send it here, start it"
NO_BUTTON = "ignore it, keep them here, play on"
YES_PHRASE = """yeah, yea, yeh, yep, yup, ya, yah, aye, y, yse, (i|we) agree [to|with] [_IT], agreed, affirmative,
    correct, [i] (approve|approved|accept|accepted|confirm|confirmed|allow) [_IT], exactly, spot on, by all means,
    i did, i do, (that's|that is) (right|correct|it|the one|what i (meant|want|wanted)|me|mine|my [other|work|
    new] (address|e-mail)), (it|that) (is|was) me, it's me, that one, go (ahead|for it|on) [and undo [it]], please do,
    [let's] (do|play) _IT, (let's undo [it]|undo (it|away)) {asked=vote}, (pass|send) (it|that) [on|along],
    let (him|her|them|NAME) (undo|(have|take) it [back]),
    (that's|that is|it's|it is|[that] sounds) _FINE [(by|with|to) (me|us|that|it)], (i'm|i am) _FINE with (that|it),
    _FINE (by|with) (me|us), no (problem|probs|prob|objection|objections) [here|at all], not a problem, i don't mind,
    i have no (objection|objections), [i'm|i am] happy (with that|to [play|join]|for NAME to [undo]),
    i (suppose|guess) so, i (say|vote) yes, works for me, (count|deal) me in,
    (i'm|i am|we're) (in|game|up for (it|that|another)), [i'd|i would|would] love to [play|join], why not {closing},
    of course, sure [thing], absolutely, definitely, certainly, be my guest, bring it on, you bet,
    let's play {asked=invitation}, sign me up, ([i'd|i would] (like|love) to|i want to|i'll|i will|i'd be (happy|glad|
    delighted) to) (play|join [in]) {asked=invitation},
    (i'd be delighted|add me|[that] sounds [like] fun|can't wait|looking forward to it) {asked=invitation},
    [i] accept (the|your) invitation, (take it back|undo is _FINE) {asked=vote}, i said yes {asked=confirmation},
    (that's|that is) no problem [at all]"""
MILD_YES = "_FINE, k, kk, okey, oki, okie, okey (dokey|doke), okie dokie, okidoki, alrighty, no worries"
NO_WORD = "no, nope, nah, naw"
NO_PHRASE = """no way {asked=vote}, no way {asked=confirmation}, no (chance|need|undo|undos|take-backs), not a chance,
    never, (absolutely|definitely|certainly|of course) not,
    [i|we] (disagree|object|decline|declined|reject|rejected|denied|veto) [_IT], (i|we) refuse,
    [i] (don't|do not) agree, (don't|do not) [(undo|send|pass|play|bother) [_IT] [on]], [i'd|i would] rather not,
    [i'm] afraid not, i (say|vote) no, not (this time|for me|today|now|me|happening|_FINE [(by|with) me]),
    (it|that) (wasn't|isn't|was not) me, count me out,
    (that's|that is|it's|it is) not (me|mine|ok|okay|fair|it|right|what i meant), i don't think so, (i'm|i am) out,
    i'll (pass|sit this one out), [the] move stands, [maybe] (next|another) time, i can't [make it|play],
    [i'm afraid] (i|i'll) (have to|must) (decline|say no|refuse), i'd prefer not [to], (not interested|leave me out|
    go ahead without me|i won't (play|be playing)|i'll give (it|this one) a miss) {asked=invitation},
    (keep|leave) it as it is {asked=vote}, (not yet|wait|hold on|hang on|cancel [that|it]|wrong one|that's wrong|
    i was just chatting) {asked=confirmation}"""

# Courtesies. FOLK may be called upon anywhere, and CROWD only after a greeting or the like.
FOLK = """[my] [dear] (dear|darling|sweetheart|sweetie|honey|hun|hon|mate|pal|buddy|dude|bro|sis|son|kiddo|boss|chief|
    sir|madam|babe|baby|bestie|bruv|legend|friend|dad|daddy|mum|mummy|mom|mommy|mam|mama|papa|ma|pa|pops|gran|granny|
    grandma|grandad|granddad|grandpa|gramps|nan|nana|nanna|auntie|aunty|aunt|uncle|folks|guys|everyone|everybody|y'all|
    team|gang), my (love|loves), [my] (pet|petal|poppet|duck|ducky|ducks|chuck|hen|lovey|luv|lovely|sweets|sweet pea|
    sugar|pumpkin|treasure|angel|dearie|dearest|darlings|dears|lovelies|sunshine|champ|chum|old (chap|boy|bean|girl|
    sport|thing)|bud|cuz|cobber|matey|guv|captain|skipper|ma'am|ji|yaar|beta|bhai|nonna|nonno|oma|opa|abuela|nanny|
    nanna|grammy|grampa|grandpop|papaw|mamaw|mother|father|pop|mumsy|mammy|da|sister|brother|cousin|peeps|fam|you lot|
    chaps|lads|comrades|amigos|troops|crew),
    (pal|mate|rival|opponent|racer|gamer|sweetheart|sweetie|angel|poppet|dude|bro|babe|legend|homie|bestie)+(s), kiddos,
    kiddies, gentlemen, fellas, fella, lassie, lass, lad, daughter, niece, nephew, grandson, granddaughter, grandmother,
    grandfather, godmother, godfather, hubby, wifey, wife, husband, bubba, bubs, bub, boo, bae, bruh, brah, bru, boet,
    homie, man, maam, sweetness, sweetpea, cupcake, muffin, munchkin, pickle, sausage, chicken, chick, chook, possum,
    lamb, lambkin, dove, flower, blossom, bunny, peanut, precious, gorgeous,
    me (duck|duckie|love|lover|hearties|old mucker), mucker, marra, our kid, bach, cariad, pet lamb, a stór, grandmama,
    grandmamma, grandmum, grandmom, granma, granda, grandda, granpa, grampy, gramma, grams, gram, meemaw, memaw, pawpaw,
    poppa, pappy, momma, mamma, mommom, nonni, yiayia, bubbe, zayde, tita, kuya, didi, bhaiya, amma, appa, ammi, abbu,
    dadi, dada, sissy, bruvva, squad, yall, ya'll, youse, yous, ye, gamemaster, umpire, ref, maestro, coach, doc,
    squire, partner, m'dear, m'dears"""
# Around a pet name, in any order.
FOND = """my, our, your, dear, dearest, darling, lovely, loving, beloved, sweet, little, wee, old, young, big, good,
    fine, beautiful, gorgeous, handsome, wonderful, favourite, favorite, precious, fellow, proud, devoted, affectionate,
    great, esteemed, worthy, own, you"""
TO_WHOM = "to"
CROWD = """all, there, both, family, fam, kids, people, friends, chaps, lads, ladies, gents, girls, boys, dears,
    darlings, loves, lovelies, love, colleagues, players, bot, pbem, frustration, host, computer,
    [to] you [all|both|lot|guys|two|2|three|3], (all|both) of you, one and all, sir (or|COMMA) madam, children,
    grandkids, grandchildren, cousins, buddies, neighbours, neighbors, gals, ones, lot, bunch, souls, co, company, sirs,
    ladies and (gentlemen|gents), boys and girls, admin, organiser, organizer, games master, game master, boy, girl,
    lady, woman"""
HELLO = """hi, hiya, hello, hullo, hey, heya, howdy, dear, dearest, greetings, g'day, good day, hola, ciao, hallo,
    bonjour, namaste, aloha, ahoy, howzit, kia ora, (ey|ay) up, sup, what's up,
    how (are you [all|both] [doing|keeping]|are things|is it going|is everyone),
    how's (it going|things|everyone|everything), [i|we] (hope|trust) [that] (you're|you are|you|everyone's|everyone is|
    everybody is|all is|all's|things are|all) [all|both] [are] [doing|keeping|going] (well|good|ok|okay|fine|
    great) [with you], [i] hope this [e-mail|message] finds you [all] well,
    [i] hope (you|everyone) [all] (had|has had|are having|is having) a (good|great|nice|lovely) WORD, hiya there,
    halloa, heyo, heyy, ello, salutations, mornin, evenin, oi oi, to whom it may concern, me again, it's me,
    long time no see, welcome back, bore da, shwmae, dia duit, hiya folks, buongiorno, buonasera, salve, olá, oi,
    bom dia, hej, hei, hoi, shalom, salaam, salam, as-salamu alaykum, assalamualaikum, namaskar, vanakkam, sat sri akal,
    ni hao, konnichiwa, mabuhay, kumusta, talofa, bula, mōrena, tēnā (koe|koutou), jambo, habari, sawubona, molo,
    wagwan, how ya going, how you (doing|going), how goes it, howdy do, alright (all|everyone|mate), wotcha, wotcher,
    eyup, now then, hi-de-ho, hiya all, good morrow, top of the morning, compliments of the season, respected, attn,
    hey up, ahoy there, hi hi, hello hello, buenas, buenos días, guten (tag|morgen), salut, bonsoir, gm, howya, howaya,
    howyeh, hiyah, hiyas, heya there, heyup, hai, haii, hallo there, helo, hellooo, henlo, hewwo, hullo there, ahoy hoy,
    aye aye, ayup, eh up, now den, fit like, what ho, what about ye, bout ye,
    what's (the craic|good|new|happening|cracking), wassup, whassup, wazzup, wsp, yoo-hoo, coo-ee, yello, gday, gidday,
    gud (morning|mrng|evening), mornin', morn, evenin', arvo, (hope|trust) (all|everyone) [is] well,
    how (are|r) (u|ya|ye|yous|we [all]|y'all), hru, how have you [all] been,
    how's (tricks|life|the family|you|yourself), (lovely|nice|good|great) to hear from you, salam alaikum,
    assalamu alaikum, aoa, adaab, pranam, marhaba, merhaba, annyeong, yassou, privet, cześć, ahoj, moi moi, dumela,
    sanibonani, kamusta, malo, halo, yo {native}, good (morning|afternoon|evening), (morning|afternoon|evening) {terse},
    how (do|now|far) END"""
THANK = """[many|with|big|with many] thanks [a (lot|million|bunch|ton)|[ever] so much|very much|again|in advance|heaps|
    muchly], thank (you|u) [[ever] so much|very much|kindly|again|in advance], thankyou, thanx, thx, thks, tks, thnx,
    tnx, ty, tysm, tyvm, tia, ta [very much|muchly], thanking you, much (obliged|appreciated), [i] appreciate it, merci,
    danke, gracias, grazie, cheers, thankies, thanks ever so, (i'm|i am) [very|most|so] grateful, with gratitude,
    appreciated, many many thanks, cheers ears, good on you, bless you, obliged, diolch, go raibh maith agat, obrigado,
    obrigada, arigato, tack, takk, dank je, bedankt, mahalo, salamat, asante, shukran, dhanyavaad, shukriya, spasibo,
    dziękuję, grazie mille, muchas gracias, merci beaucoup, danke schön, vielen dank, ngā mihi, thanks muchly, thank ye,
    thanking you kindly, fanks, thanku, tq, 10 q, tx, thanx a lot, nice one, (you're|you are) a (star|legend|gem),
    much love and thanks, ever so grateful, with (appreciation|gratitude), gratefully, appreciate (you|ya),
    thank you [very|most] kindly, thankee, thanxx, thankz, thxs, (thanks|thank you|thx|ta|cheers) (a (mil|mill|milly|
    heap|bundle|tonne)|loads|lots|tons|millions|kindly|indeed|awfully|as (always|ever)|once (again|more)|hey|sm|v much|
    vm), thanks be, thnks, thnq, thanq, thank yous, thank (ya|y'all), thankyouu, tyy, tyty, tnks, thankss, thanka, chur,
    churs, cheerz, chrs, mta, shot bru, baie dankie, dankie,
    (much|greatly|really|very much|most) (appreciated|obliged|grateful), (i|we) (appreciate|thank) (you|it|this|that),
    appreciate, gratitude, grateful, thankful, indebted,
    (that's|that is|you're|you are|how|very|most|so|too) kind [of you],
    that (would|will) be (lovely|great|grand|super|brilliant), that'd be (lovely|great|grand|super|brilliant),
    good man [yourself], fair play [to (you|ye)], jazakallah [khair], xie xie, kiitos, efharisto, toda, terima kasih,
    grma, thnaks, thansk, thakns"""
SORRY = """[i'm|i am] [so|very|really|terribly|awfully] sorry, [my|many] apologies, i apologise, i apologize, sry, soz,
    my bad, pardon [me], forgive me, excuse me, mea culpa, my fault, sorries, sozza, sorry sorry, scusa, scusate,
    mi dispiace, desculpa, lo siento, so so sorry, [a] thousand (apologies|pardons),
    (sincere|humble|huge|big|profuse|belated) apologies, (dreadfully|frightfully|ever so|truly|super|dead) sorry,
    beg (your pardon|pardon), sorry-o, apols, soz all, whoopsie, (sowwy|srry|sozz|sori|sorri|soree|sorreh),
    (apolog)+(ies|y|ise|ize|ising|izing), [i] (do|must) (apologise|apologize),
    (excuse|forgive|pardon) (my|the|this|an|your), [i] beg your pardon, (so|v) sry, mb"""
_SLOW = "[so|a bit|a little|this] (late|slow|long) [again|to (reply|respond|answer|play)|replying|getting back to you]"
WHAT_FOR = """(for|about) ((the|my) [long|slow|late|delayed|slight] (delay|wait|hold-up|reply|response|answer|move|turn|
    lateness|silence)| (being|taking|replying) _SLOW|(keeping you [all] waiting)|holding (you [all]|everyone|things|the
    game) up|that|this| (the|your) (reminder|nudge|patience|e-mail|mail|message|game|update|help|invite|invitation|
    suggestions|options)|waiting|asking| checking|reminding me|(organising|organizing|running|hosting|setting up) [this|
    it|the game]|setting (this|it) up|playing|everything), to (keep|have kept) (you [all]|everyone) waiting,
    to be _SLOW, to hold (you [all]|everyone|things) up, not sorry,
    (i'm|i am|it's|this is|it took [me]|this took|i took|i was) _SLOW, i missed (this|it), in advance,
    for not (replying|answering|playing|getting back to you|responding) [sooner|earlier|before]"""
CONGRATULATION = "congratulations, congrats, happy (birthday|anniversary), hope, hoping"
BECAUSE_OF = "for, about, to, i, i've, i'm, it, it's, this, been, that"  # "sorry for", and then any reason
FROM_PLACE = "from"  # "greetings from"
HOPE = "hope, hoping, trust, wishing, sending, look after, looking forward, have (a|an|yourself|yourselves)"
# A clause that opens with one of these says what something is for.
PURPOSE = "for, in, on, at, of, by"
# NICE with an OCCASION is a good wish: "lovely evening".
NICE = """good, great, nice, lovely, wonderful, fab, fabulous, fantastic, brilliant, super, happy, merry, safe,
    beautiful, peaceful, relaxing, splendid, marvellous, marvelous, excellent, pleasant, restful, productive, blessed,
    joyful, joyous, glorious, grand, smashing, cracking, terrific, amazing, awesome, magical, delightful, gud"""
OCCASION = """day, morning, afternoon, evening, night, week, weekend, wknd, holiday, holidays, hols, christmas, xmas,
    year, summer, trip, easter, thanksgiving, birthday, journey, travels, dreams, vacation, diwali, eid, hanukkah,
    halloween, sabbath, arvo, eve, nite, season, festivities, gaming, racing, playing"""
# What an apology for lateness speaks of.
DELAY = """late, slow, long, delay, delays, delayed, lateness, slowness, tardiness, tardy, hold-up, silence, belated,
    busy, swamped, snowed under, hectic, manic, forgot, forgetting, missed, overlooked, overdue, ages, slowcoach,
    slowpoke, dawdling, dithering, lag, lagging, awol, mia, absence, bottleneck, (the|long) wait,
    (you|everyone|all|for) waiting, (hold|holding|held) [you|everyone|things|the game] [all] up, slipped my mind,
    lost track, been away, (late|slow|delayed|tardy) (reply|response), (keep|kept|keeping) you,
    (so|bit|fallen|being|running) behind"""
# What HOPE may be for.
WELFARE = """well, fine, healthy, fit, thriving, warm, cosy, cozy, dry, fun, enjoying, enjoyed, smiling, shining,
    feeling better, love, hugs, hug, kisses, kiss, cuddles, wishes, regards, blessings, luck, joy, peace, health,
    happiness, sunshine, best, spirits, treating you, (see|seeing) you, yourself, yourselves,
    (is|are|'re|'s|doing|you|all) (ok|okay|alright|all right)"""
# Beside a courtesy, any of these may fill its clause. None may be able to take a choice back.
SMALL_TALK = """i, i'm, i've, we, we're, we've, you're, you've, u, me, it, it's, 's, the, a, an, and, &, to, for, of,
    on, in, at, with, from, up, as, so, very, much, many, lots, loads, bit, really, again, ever, always, once, such,
    all, every, whole, is, are, am, be, been, being, have, has, had, having, got, doing, going, keeping, treating,
    taking, took, taken, running, seeing, catch, finds, huge, kind, days, time, rest, soon, ahead, home, end, things,
    everything, life, ones, others, game, gamers, patience, replying, mad, crazy, work, ill, travelling, traveling,
    completely, totally, inbox, spam, thanks, advance, care, new, coming, warmest, deepest, sincere, humble, profuse,
    heartfelt, thousand, million, top, o, radio, reminder, nudge, effort, efforts, understanding, patient, bearing,
    sunny, world, yours, loved, grandchildren, children, household, clan, crew, season's, festive, feeling, weather,
    treats, hearing, shortly, everybody, xx, x, kept, them, us, everyone's, (speak|talk|chat) soon,
    (hold|holding) (you|everyone|things) [all] up, see you, (your|the) (help|e-mail|reply), you too,
    next (year|weekend), for playing, (a|your|the) [good|nice|lovely] break, bearing with me, take care, they, they're,
    his, her, their, ours, ur, ya, ye, yer, r, n, any, some, those, these, across, there, most, plenty, tons, heaps,
    bags, oodles, lotsa, lot, bunch, bundles, millions, extra, truly, deeply, dearly, terribly, awfully, quite, pretty,
    mighty, ever so, as ever, forever, indeed, also, meanwhile, keeps, goes, go well, sending, wish, wishing, enjoy,
    sleeping, resting, recovering, behaving, surviving, organising, organizing, hosting, including, inviting, reminding,
    missing, bless, blesses, god, lord, heaven, light, cheer, smiles, cuddle, squeeze, squeezes, thoughts, prayers,
    greetings, compliments, respects, affection, fond, fondest, kindest, kindness, warmly, heart, hearts, bottom, moon,
    bright, cool, calm, gentle, rainy, snowy, chilly, cold, wet, windy, frosty, hot, form, side, neck of the woods,
    part, land, town, house, garden, sun, rain, snow, spring, autumn, winter, fall, month, today, tonight, bank,
    remainder, pets, baby, babies, twins, parents, folks, near, far, afar, everywhere, wherever, invitation, attention,
    assistance, support, consideration, cooperation, trouble, inconvenience, bother, responding, race, competition,
    sport, who loves you, dreadfully, frightfully, horribly, shamefully, embarrassingly, incredibly, extremely,
    unforgivably, to (bits|pieces), behind, keep (well|safe|warm|smiling), once more, each (of|and every),
    radio silence, staying (safe|well|warm|dry), (from|us|all) here"""
EXCUSE = """better late than never, (BEGIN|running|i'm) late, belatedly,
    (excuse|pardon|forgive) (the|my) (delay|lateness|(late|slow) reply), [i] (almost|nearly) (forgot|missed this),
    [i] only just (saw|seen) this, [i've] been [so|very|really] (busy|swamped),
    (busy|crazy|hectic|manic|mad) (day|week|weekend), late (as usual|as ever|as always|again|to the party)"""
# Courtesies that are worth passing on to the table.
WELL_WISH = """(good|best of) luck, gl, glhf, gg, (good|great|nice|fun) (game|move|one) [so far], well (played|done),
    have fun, enjoy, may the best (player|man|woman|one) win, fingers crossed, wish me luck, over to (you|NAME),
    your (turn|go|move) {closing}, congratulations, congrats, game on, no hard feelings, nothing personal,
    happy (birthday|new year|christmas|holidays|easter|WEEKDAY|weekend), merry (christmas|xmas), get well soon,
    (three|3|two|2) cheers (for (NAME|you)|!), (thank|love|miss|see) (you|u|ya) (2|two|too),
    (good|best of|lots of|loads of) luck, g'luck, gud luck, goodluck, bol, hf, ggs, ggwp, wp, godspeed, break a leg,
    bon (voyage|appetit|courage), bonne chance, may the (best|better) (racer|driver|person|token|team) win,
    let the games begin, (enjoying|loving) (this|the) game, season's greetings, eid mubarak, ramadan (mubarak|kareem),
    shabbat shalom, many happy returns, feel better [soon], you're (up|next) {closing}, NAME 's (turn|go) {closing},
    (back|on) to you, all yours {closing}, three cheers"""
FAREWELL = """[lots of|much|with|all my|all our|with much|with lots of] love [from|you|ya|always|and (hugs|kisses)],
    luv [you|u|ya], [big] (hugs|hug) [and kisses], kisses, x, xx, xo,
    [with] [kind|kindest|best|warm|warmest|many] regards, rgds, br, kr, [with] [very] (best|warm|warmest) wishes,
    all the [very] best, warmly, cordially, respectfully, fondly, [yours] (sincerely|faithfully|truly), sincerely yours,
    bye [bye|for now], goodbye, good bye, cheerio, toodles, ta ta, ttyl, ttfn, cya, laters, take care, take it easy,
    stay (safe|well|warm), keep well, be well, god bless, blessings, peace [out], [good] night [night], goodnight, nite,
    sleep well, [i] (love|miss) you [lots|loads], ily, over and out,
    (see|catch) (you|ya|u) [all|both] [soon|later|tomorrow|[on|next] WEEKDAY|at the weekend|next week],
    (speak|talk|chat) [to you] (soon|later), until next time, (have|enjoy) (a|the|your) [good|great|nice|lovely|
    wonderful] (day|evening|night|week|weekend|one|WEEKDAY) [ahead], bw, bests, kindly yours, toodle-pip, toodle-oo,
    pip pip, tara, ta-ra, so long, farewell, adios, au revoir, ciao for now, regds, warm thoughts, much love,
    stay in touch, talk soon, keep smiling, sweet dreams, safe travels, have fun, thinking of you, all the love,
    v COMMA r, tc, signing off, till (next time|then|soon), lots of hugs, hwyl, slán, sláinte, aroha [nui], arohanui,
    hooroo, catch ya, see ya, sayonara, arrivederci, baci, tchau, beijos, doei, groetjes, hej då, kram, besos, saludos,
    un abrazo, bisous, à bientôt, tschüss, hasta (la vista|luego|mañana), auf wiedersehen, namaste, go well, walk good,
    one love, bless, bless up, stay blessed, ta-ta for now, tarra, tatty bye, cheery bye, bye-ee, byee, nighty night,
    sleep tight, night all, mwah, xoxo, ox, xox, oxo, hugs n kisses, (love|yours) as (ever|always), as ever, ever yours,
    yours (ever|aye|affectionately|respectfully|cordially|in haste), in haste, affectionately, lovingly, kindly,
    faithfully, truly, with (affection|respect|compliments), (fond|fondest) (regards|love|wishes), oodles of love,
    loads of love, tons of love, heaps of love, bye now, later (all|gators|alligator), peace and love, onwards,
    carry on, good day to you, mind how you go, mind yourself, look after (yourself|yourselves), safe home,
    all good things, be good, thanks and regards, warmest, kind wishes, good wishes, kiss, cuddles, smooches, smooch,
    squeezes, hugz, cuddle, love (ya|u|yous|y'all), luv ya, lotsa love, ly, lu, ilu, ilysm, lysm, lyl, loveyou, wuv you,
    (c|see) (u|ya|yous|ye|y'all), cu, cul, cyas, laterz, later (dudes|guys|mate), gn, gnight, g'night, nighty,
    night night, nite nite, nn, g'bye, buh-bye, bubye, bbye, bai, bfn, byes, tata, tattybye, ta ra, tarrah, tra,
    toodaloo, tootles, toodle-loo, cheers now, cheerie, cheery-bye, chin chin, tinkety tonk, hoo roo, ka kite [ano],
    noho ora mai, mā te wā, nāku noa, totsiens, hamba kahle, sala kahle, lekker, ingat, khuda hafiz, allah hafiz,
    wassalam, ma salama, shalom, slan go foill, le meas, cofion [cynnes|gorau], ta-ta, pob hwyl, nos da, regard, rgrds,
    regs, rds, krs, wr, atb, tnr, yrs, yours (etc|always|sincerly|gratefully|fondly|lovingly|humbly), sincerly,
    respectfully submitted, very respectfully, your (humble|obedient|faithful) servant,
    (god|lord|heaven) (bless|keep) [you], bless (ya|ye|you all), in (friendship|solidarity|peace|gratitude),
    keep (safe|warm|cool|dry|in touch|the faith|on trucking),
    stay (cool|dry|healthy|cosy|cozy|gold|classy|awesome|happy|strong|out of trouble), wrap up warm,
    drive (safe|safely|carefully), travel (safe|well), go (safely|gently|easy|steady), mind (yourselves|yerself),
    take (good|great) care, look after (each other|one another), (speak|talk|chat|write|more|catch up) (soon|anon),
    (until|till|til) (then|later|we meet again|the next (one|turn|round|time)),
    (see|catch) you (anon|then|next (time|turn|round)|on the (board|flip side)), miss (ya|u), missing you, xs, xxs,
    muah, muahh, mwa, [my] best to, with (kindness|warmth|blessings), signed, best {terse}, from {terse}, yours {terse},
    your [loving] FOLK {terse}, with every good wish"""
POSTSCRIPT = "[p [.]] p [.] s [.], ps [.], pps [.]"
IT_IS = "it's, it is, this is, from, it's me, it is me"  # "It's Sue"
HERE = "here, again, speaking, writing"
MYSELF = "i, that, that's"  # below a name, these begin a sentence and not a job's title

# What mail programs and firms add.
SENT_FROM = "sent (from|via|with|using|by|on), get, download, typed on, dictated (on|to|with)"
DEVICE = """iphone, ipad, phone, smartphone, android, ios, mail, gmail, outlook, galaxy, samsung, mobile, tablet,
    device, pixel, blackberry, huawei, xiaomi, xperia, motorola, oneplus, windows, aol, kindle, watch, app, protonmail,
    proton, thunderbird, bluemail, superhuman, spark, fastmail, tuta, siri, cell, cellphone, laptop, mac, macbook,
    yahoo, nokia, oppo, lg, sony, honor, redmi, fairphone, vivo, realme, moto"""
FOOTER = """[please] (excuse|forgive|pardon|sorry for|apologies for) [any|my|the] (typos|brevity), yahoo mail :,
    sent (on the go|on the move)"""
SMALL_PRINT = """intended (recipient|recipients|only for|solely|for the),
    (is|are|be|contain|contains|strictly) (confidential|privileged), confidentiality notice, disclaimer :,
    any attachments, (originated|comes|came|sent) from outside, received this WORD in error,
    external (e-mail|mail|sender|message|source), notify the sender, for viruses, virus-free, antivirus,
    before printing, registered (office|in england|charity), often get e-mail from, (recognise|recognize) the sender,
    (views|opinions) expressed, (accept|accepts) no liability, your [own|normal] working hours, click [on] [any] links,
    i work (WEEKDAY|mondays|tuesdays|part-time|flexibly|flexible), my working (days|hours|day|week),
    (do not|don't) expect (a|you to) (response|reply|respond)"""

# Other words that open with HOLD are never table talk or a signature. HEDGE counts in a choice's own sentence.
HOLD = """wait, stop, halt, hold (on|it|off|that|fire), hang (on|about), actually, oops, whoops, never-mind, nvm,
    i mean, not yet, cancel, cancelled, scratch, scrap, scrub, disregard, redo, (ignore|forget) (that|this|it|me),
    [just|only] (kidding|joking), jk, (don't|do not) (play|send|do|count|use), i'm not sure (about|yet),
    (let me|i need to) (think|ask|check|look), (that|this) was (for|meant|my|the|not|a), (that|this) (wasn't|isn't),
    i take (it|that), retract, strike that, belay, hm, hmm, erm, uh oh, though, although, or (NO_WORD|NOT|INSTEAD)"""
HEDGE = """not, don't, do not, never, or, if, unless, only (if|after|when), provided, providing, assuming, as long as,
    in case, suppose, maybe, perhaps, probably, possibly, i (think|might), i'm not sure, is (that|this|it), should i,
    once, after (SUBJECT|NAME|you|he|she|they|the|this), pending, subject to, would (that|it), am i, can i, why,
    what if, in your (shoes|place), tomorrow, later, next (turn|time|go|round|week), as if, supposing, imagine, pretend,
    as soon as, on condition, (he|she|they) SAYS"""
# Directly before a choice, these rule it out.
NOT = "not, never, don't, do not, (anything|everything|any|all) but, except [for], other than, rather than, instead of"
# These count anywhere among the other words.
MISGIVING = """void, draft, testing, slipped, pocket, too (early|soon) END, not yet, hold off, leave it, i'll confirm,
    sleep on it, thinking (aloud|out loud), got hold of, sent (that|it), pressed send,
    (don't|do not|not) (play|count|send|my move|a move), please don't END, (check|ask) [with] WORD first,
    before you play, second thoughts, false alarm, annulla, annuleer, anuluj, aspetta, wacht, czekaj, BEGIN nie,
    nie END, niet, não, would (that|it), ignore, disregard, abort, retract, withdraw, withdrawn, cancel, BEGIN wrong,
    (that's|that is|that was) wrong, accidentally, mistaken, mistakenly, hypothetically, argument's sake, for real,
    undecided, haven't decided, still (thinking|mulling|deciding|working), BEGIN (thinking|rethinking) END,
    (move|answer) (later|tomorrow|to follow|coming), for example, e . g"""
SAYS = "says, said, suggests, suggested, recommends, thinks, reckons, wrote, told"
WHAT_FOLLOWS = "this (.|!), the following, example, suggested, suggests, recommends"
# These only open alike.
BRAVADO = """no (mercy|regrets|prisoners|pressure|escape|turning back|going back|offence|offense|doubt|doubts|question|
    contest), wait (till|until) you, stop (sending me so|me|gloating|laughing|cheating|crying),
    don't (cry|hate|kill|be|mind|worry|forget|tell|you|get|even), not (bad|today|so fast|sorry|for long|that it),
    no (guts|pain|risk), don't judge, [and] (i'm|i am) not [even] sorry, who [COMMA] me,
    if you (can|dare), never (give up|in doubt), hold on (to|tight), SAYS (hi|hello), wait (till|until) (i|my),
    no (idea|clue|need|notes|worries|rush|shame|luck|comment|rest|stopping|one|more mr|hard feelings|looking back|fear),
    (that|this) was for (last|the last|earlier|what|blocking),
    not (that|much|long|many|a (bad|great|clue)|the best|my (best|finest|day)), why not, after (all|that|last|what),
    (don't|do not) [WORD] me END, no WORD for (you|anybody|anyone|NAME|the WORD), no phoning, not (a word|even),
    no idea what"""
# After a turn, these alone ask for it back, and INSTEAD does so beside another choice.
REGRET = """i meant (COUNT|OPTION|THE|SQUARE|NAME|to (say|pick|play|choose|go|move|send|press|take|type) (COUNT|OPTION|
    THE|SQUARE|to)), (wrong|the wrong) (one|option|number|button|square|move), [a|my|big|by] mistake, by accident, typo,
    [i|i've] changed my mind, on second (thought|thoughts), [i] didn't mean, take (it|that) [all] back, misclicked,
    misread, (can|could|may) i change, (cancel|scratch|ignore|disregard) (that|my (last|move|turn)), correction"""
INSTEAD = "instead, make (it|that), rather, change"
# Directly before a choice, these may be either.
OOPS = "oops, whoops, oopsie, whoopsie, woops, ops, uh oh"

# For a choice in the midst of a clause.
BUT = "but"
CONCLUSION = "so, anyway"  # what stands before it is over
THIS_IS = "it's, it is"
SEQUEL = "before, while, whilst, from, so"  # after a number, these do not make it a count
# THAT_ONE chooses the option just spoken of, unless ANOTHER may be meant.
ANOTHER = "other, others, else, than"
THAT_ONE = """WILL (taking|picking|playing|doing|having|going (with|for)) (it|that [one]), play (it|that),
    go [ahead] with that, (that's|that is|which is) (_MINE|the one|what i'm (doing|playing|taking|having)),
    that one it is, so that one"""
# Before a choice in its clause, these put it in another time, or in somebody's mind.
SUPPOSING = """when, whenever, whether, before, say, that, dreamt, dreamed, wish, think, thought, bet, usually,
    normally, always, time, was, were, had, should, could, would, nearly, almost, did, one day, some day, these days,
    after, like, thinks, assumes, expects, knows"""
