"""German. `en.py` says what each symbol is for."""

PLEASE = """bitte [schön|sehr], bitteschön, wenn's (geht|recht ist), wenn (es geht|möglich), sei so (gut|lieb|nett),
    bittschön, bittschee, bidde, bitte danke, gell, gäll, wenn ich bitten darf, seid so (gut|lieb|nett)"""
FILLER = """dann, jetzt, nun, heute, diesmal, dieses mal, [in|für] (diese|dieser) runde, (in diesem|für diesen) zug,
    einfach, für (mich|uns), von mir, meinerseits, (mal|schon) wieder, wieder, nochmal, wie (immer|üblich), natürlich,
    definitiv, eindeutig, auf jeden fall, ganz klar, gern, gerne, auch, noch, danach, anschließend, außerdem,
    zum (start|anfang), zur abwechslung, leider, einmal, fürs erste, ausnahmsweise, logischerweise, spontan, hiermit,
    dieses mal, für heute"""
INSIDE = """ich, wir, mal, doch, halt, eben, wohl, lieber, ganz, direkt, gleich, schnell, also,
    [den|die] (armen|arme|lieben|liebe), i, ick, ma, emol, amoi, ja, denn, nu"""
OPENER = """hm, hmm, äh, ähm, ach [so], oh, oje, ups, huch, tja, na [ja], naja, mal (sehen|schauen), in dem fall,
    zuerst, erst"""
INTERJECTION = """so, also, na (dann|gut|schön), los [geht's], auf geht's, fertig, basta, zack, puh, juhu, egal,
    endlich, verstanden, nach (langem|kurzem|reiflicher) (überlegen|nachdenken|überlegung), selbstverständlich"""
AND = "und, u ., sowie"
SO = "aber, und (dann|danach), deshalb, daher"
ASIDE = """weil, denn, da, damit, um, hoffentlich, ich hoffe, nimm das, pass auf, warte nur, das (sollte|wird|ist für),
    aus dem (urlaub|zug|büro)"""

NUMBER = """eins, oans; zwei, zwo, zwoa, zwöi, zwee; drei, drü; vier; fünf; sechs; sieben; acht; neun; zehn; elf; zwölf;
    dreizehn; vierzehn; fünfzehn"""
MISHEARD = ""
ORDINAL = """erste, ersten, erster, erstes, oberste; zweite, zweiten, zweiter, zweites; dritte, dritten, dritter,
    drittes; vierte, vierten, vierter, viertes; fünfte, fünften"""
ORDINAL_ENDING = "te, ten, ter"
_NAMED = "[THE] number=DIGITS . OPTION {ordinal} {noun} {explicit}"
LAST = "letzte, letzten, letzter, letztes, unterste"
MIDDLE = "mittlere, mittleren"
ONE = "davon"
THE = "die, der, den, das, dem, deine, deinen, d, s, de, dat, det"
A = "ein, eine, einen, einem, ne, nen, die, den, der, das, mein, meine, meinen, noch (ein|eine|einen)"
OPTION = "option, opt [.], möglichkeit, variante, vorschlag, alternative, auswahl, wahl, zugvorschlag, knopf"
NUMBER_SIGN = "nummer, nr [.]"
CLOCK = "um, bis, ab, gegen, seit, vor, nach, halb, gleis, zimmer, raum, ihr, wir, euch, uns"
ON_DAY_OF = "am, zum, vom, bis, ab"
SLIPS = "option, nummer, nehme, ziehe, blockiere, tausche, perle"

SUBJECT = "ich, wir, i, ick, isch, mir, ech"
INTENT = """möchte, möchten, will, wollen, werde, werden, würde, würd, muss, lass (uns|mich), lasst uns,
    (denke|glaube|glaub|denk) [COMMA] ich"""
MAY_I = "(kann|darf|könnte) ich, können wir"
WOULD_YOU = "(kannst|könntest|würdest) du"
CHOOSE = """nehme, nehm, nehmen, nimm, wähle, wähl, wählen, spiele, spiel, spielen, mache, mach, machen, möchte, will,
    hätte (gern|gerne), probiere, probier, versuche, versuch, riskiere, (probiere|probier|versuche|versuch) (es|s) mit,
    bestätige, bevorzuge, (entscheide|entscheid) mich für, entscheiden uns für, (habe|hab) mich für, (bleibe|bleib) bei,
    (gehe|geh|starte|beginne|fange) mit, (setze|setz|tippe) auf, stimme für, bin für, gib mir, es (wird|bleibt bei),
    wird (es|s), her mit, wähl mal, nehmen wir, entscheide für, nehma, nimm i, nemm, nehm ma, nähm, nimme, schnapp mir,
    schnappe mir, greife (zu|zur), gönne mir, gönn mir, wage, wag, trag mich für, notier, notiere, trag, votiere für,
    plädiere für, lege mich auf, ich sag, sage, hätt gern, hätt gerne, dät gern, krieg, mir bitte, dann wird's, wird's,
    lautet, entscheide mich zu"""
CHOOSE_LAST = """nehmen, wählen, spielen, probieren, versuchen, machen, haben, entschieden,
    (nehme|nehm|wähle|spiele|möchte|will) (ich|wir), (soll|muss) (es|s) sein, wird (es|s), ist (es|s),
    (wär's|wäre es|wär es|wird's|ist's|soll's sein), (bitte|gern) nehmen"""
PICK = """[WILL] (habe|hab) [mich für] _THING (gewählt|ausgewählt|entschieden) {explicit},
    [WILL] CHOOSE _THING (aus|an) {explicit}"""
_MINE = "(meine|unsere) (wahl|antwort|entscheidung|auswahl), (mein|unser) (zug|spielzug|tipp)"
LABEL = "[hier [ist|kommt]] _MINE [ist|lautet|fällt auf], antwort, zug :"
CHOSEN = """passt [mir] [gut], (klingt|ist) (gut|prima|super|okay|ok|perfekt), sieht gut aus, ist _MINE, gewählt,
    geht klar, wäre (gut|super|nett|schön|prima), ist (mein favorit|es), klingt prima, passt perfekt, geht in ordnung,
    ist meine, tut's"""
OPINION = "(ist|wäre|scheint|klingt) (am besten|besser|die beste|sicherer|am sichersten), gefällt mir [am besten]"
COMMITMENT = "(die|den|das) (nehme|nehm) ich"

MOVE = """ziehe, zieh, ziehen, zug, gehe, geh, gehen, laufe, lauf, fahre, fahr, fahren, rücke, rück, springe, spring,
    hüpfe, wandere, bewege, beweg, bewegen, marschiere, renne, ab, weiter, vorrücken, steige, hüpf, hopse, flitze, düse,
    sause, rutsche, spaziere, schleiche, begebe mich, rücke vor, lande, geht's, es geht, fahren wir"""
CARRY = "setze, setz, stelle, stell, bring, bringe, schiebe, schieb"
SELF = "mich, uns, ich, [meine|die] (figur|spielfigur), (meinen|mein) (spielstein|stein|pöppel|wagen), mein auto"
ONWARD = "vor, vorwärts, weiter, nach (vorn|vorne), geradeaus, rüber, hoch"
TO = "nach, auf, aufs, zu, zum, zur, bis [nach|zu|zum|auf], ins, über"
ON = "auf, aufs, bei, an, in"
FROM = "von, vom, ab [dem], aus"
BY = "um"
WITH = "mit"
STEPS = "feld, felder, schritt, schritte, plätze"
SQUARE_WORD = "feld, position"
START = "start, anfang, startfeld"
PLANE = "flugzeug, flieger, plane"
RAMP = "rampe, abkürzung, ausfahrt, abfahrt"
BOARD_THE_PLANE = "steige ins flugzeug ein"
FOR_THE_MOVE = ""
MOVE_LAST = "ziehen, gehen, laufen, fahren, vorrücken, rücken, springen, bewegen, vor, (ziehe|gehe|geh) ich"
AFTER = ""

OBSTRUCT = "blockiere, blockier, blockieren, blocke, block, blocken, sperre, sperr, sperren, versperre, verbaue"
BEAD = """perle, kugel, murmel, hindernis, sperre, blockade, blocker, sperrstein, blockadestein, barriere,
    (einen|ein) stein, stein, steinchen, klotz, klötzchen, perlchen, kügelchen, barrikade, straßensperre, hürde, block,
    blockstein, hindernisstein, glasperle"""
PUT = """lege, leg, legen, setze, setz, setzen, platziere, platzier, stelle, stell, packe, pack, tu, tue, knalle, werfe,
    wirf, schmeiße, parke, baue, pflanze, deponiere, gibt's, dazu"""
GOES = "kommt, geht, soll, (lege|leg|setze|setz|platziere) ich"
OBSTRUCT_LAST = "blockieren, blocken, sperren, versperren, [wird] (blockiert|gesperrt), (blockiere|sperre) ich"
PUT_LAST = "legen, setzen, platzieren, stellen, ablegen, ab, hin"

HINDER = """behindere, behinder, behindern, hindere, hindern, bremse, brems, bremsen, schubse, schubs, stoße, dränge,
    dräng, ärgere, störe, zurückdrängen, zurücksetzen"""
SHIFT = """schiebe, schieb, schicke, schick, setze, setz, werfe, wirf, ziehe, zieh, stelle, stell, bewege, versetze,
    befördere, muss, geht, kommt, wandert, darf"""
BACK = "zurück, nach hinten, rückwärts"
FARTHEST = "so weit (wie möglich|es geht)"
PERSONAL_A = "den, die"
TOKEN_OF = ""
HINDER_LAST = """behindern, hindern, bremsen, ausbremsen, aus, zurückschieben, zurückschicken, zurücksetzen,
    zurückdrängen, zurückwerfen, zurückschubsen, schieben, schicken, schubsen"""
PUSH = "[WILL] hinder=NAME (schiebe|schicke|setze|werfe) ich _BACKWARDS, [WILL] _VICTIM _BACKWARDS setzen"

SWITCH = "tausche, tausch, tauschen, wechsle, wechsel, wechseln, platztausch"
PLACES = "[den|meinen] platz, [die] (plätze|positionen), [die|meine] position, mich"
LEADER = "dem (ersten|letzten|führenden)"
SWITCH_LAST = "tauschen, wechseln"
STAY = """(bleibe|bleib|bleiben) [stehen|hier|da|[COMMA] wo ich bin|auf meinem (platz|feld)], (stehen|hier) bleiben,
    stehenbleiben, behalte meinen platz, (tausche|tausch|wechsle) nicht, nicht tauschen, (kein|ohne) tausch"""

MONTH = """januar, jänner, jan; februar, feb; märz, mär; april, apr; mai; juni, jun; juli, jul; august, aug; september,
    sep, sept; oktober, okt; november, nov; dezember, dez"""
WEEKDAY = "montag, mo; dienstag, di; mittwoch, mi; donnerstag, do; freitag, fr; samstag, sonnabend, sa; sonntag"
NEAR_DAY = "heute; morgen; übermorgen"
ON_DAY = "zum, dem, den, nächsten, nächstem, kommenden, diesen, einschließlich"
ON_THE_DAY = "am"
NOW = "jetzt, sofort"
IN = "in"
OF = "von"
FOR = "für [die nächsten], die nächsten"
UNTIL = "bis"
INCLUSIVE = "einschließlich"
A_SINGLE = "ein, eine, einen, einer"
MINUTES = "minute, minuten, min"
HOURS = "stunde, stunden, std, h"
DAYS = "tag, tage, tagen"
WEEKS = "woche, wochen"
LENGTH = "einen monat {days=30}"
I_AM = "[ich] bin, [wir] sind, [ich] (fahre|werde)"
AWAY = "weg, abwesend, abwesenheit, verreist, unterwegs, [im|in den|in] urlaub, in den ferien, nicht (da|erreichbar)"
AWAY_LAST = "AWAY [sein]"

NEW = "neu, (neues|noch ein) spiel, (neue|noch eine) (partie|runde)"
GAME = "spiel, partie, runde"
ANOTHER_GAME = """revanche, rückspiel, noch (eine|ne) (runde|partie), noch ein spiel,
    (nochmal|noch mal|noch einmal) spielen"""
PLAY_LAST = "spielen, gefällig, machen"
JOINER = "spielen, starten"
AGAINST = "gegen, vs"
BOT = "bot, bots, roboter, computer"
AT = ""
NO_DEADLINE = "(ohne|keine|kein) (frist|zeitlimit)"
DEADLINE = "frist, zeitlimit, zugfrist, bedenkzeit"
PER_TURN = "[zeit] (pro|je|für jeden) (zug|runde)"
CALLED = "namens, genannt, mit dem namen"
ON_BOARD = "auf"
BOARD_WORD = "brett, spielbrett, spielplan"

WANT = """(kann|darf|könnte) ich, können wir, [ich] (möchte|will|brauche|hätte|fordere),
    (zeig|zeige|schick|schicke|gib|sag|sende) [mir|uns], (kannst|könntest) du mir,
    wie (ist|sind|lauten|wär's mit|wäre es mit), was (ist|sind), wo ist, [wer hat] lust auf, wer will,
    (spielen|machen|wollen) wir, (lass|lasst) uns, zeit für"""
SHOW_LAST = "sehen, zeigen, schicken, haben, senden, anzeigen"
BOARD = "brett, spielbrett, spielplan, spielfeld, optionen"
LOG = "protokoll, verlauf, spielverlauf"
RULES = "regeln, spielregeln, wie gewinnt man"
HELP = """hilfe, befehle, anleitung, wie (spiele ich|spielt man|geht das|funktioniert das|antworte ich),
    was (muss|soll) ich (tun|machen)"""
EXPORT = "export, exportieren"
REPLAY = "wiederholung, aufzeichnung"
AUDIT = "prüfung, prüfen"
PLACES_QUESTION = """spielstand, stand, plätze, wer (führt|gewinnt|(liegt|ist) (vorn|vorne|in führung|hinten)|ist (dran|
    am zug|an der reihe|erster|letzter)) [gerade], wer (ist|liegt) (gerade|denn|eigentlich) (dran|vorn|vorne),
    wo (stehe|steh|bin) ich, wie (steht's|steht es), [wann] bin ich (dran|am zug), auf wen warten wir,
    auf welchem platz (bin|stehe|liege) ich"""
DEADLINE_QUESTION = """[die|meine] frist, wie (lange|lang|viel zeit|viele tage) (habe ich|hab ich|bleibt [mir]) [zeit]
    [für (den|meinen) zug], wieviel zeit (habe|hab) ich, bis wann (muss|soll) ich (ziehen|spielen|antworten),
    bis wann (habe|hab) ich zeit, wann (läuft (die|meine) (frist|zeit) ab|endet (die|meine) frist),
    gibt es (eine frist|ein zeitlimit)"""
RULE_WORD = "regel, behindern, blockieren, erlaubt, diagonal, rückwärts, seitwärts, karte, karten, flughafen, perlen"
HOW = """wie, was (macht|machen|passiert|bedeutet|ist|sind), (darf|kann|muss) (ich|man), dürfen, wozu, wofür, warum,
    wann, wo, erkläre, ich verstehe"""
GAMES = "spiele, partien"
STANDINGS = "rangliste, tabelle, bestenliste"
SEASON = "saison, liga"
PREVIEW = "vorschau [für|von|auf]"
_THE_MOVE = "[meinen|den] [letzten] zug, das"
UNDO = """[_THE_MOVE] (rückgängig [machen]|zurücknehmen), (mach|mache) [_THE_MOVE] rückgängig,
    (nehme|nimm) [meinen|den] [letzten] zug zurück"""
TURN_WORD = "zug"
AUTOPILOT_ON = "[schalte|schalt|mach] [den] (autopilot|autopiloten) (an|ein|einschalten|aktivieren)"
AUTOPILOT_OFF = "[schalte|schalt|mach] [den] (autopilot|autopiloten) (aus|ausschalten|deaktivieren)"
QUIET_ON = "(ruhe|ruhemodus|leise) (an|ein)"
QUIET_OFF = "(ruhe|ruhemodus|leise) aus"
NUDGE = "anstupsen, erinnern"
ASK_FIRST = "(erst|zuerst|vorher) fragen, frag [mich] (erst|zuerst|vorher)"
RETURN = "zurück"
I_AM_BACK = "[ich] bin (zurück|wieder da) [aus dem urlaub], wir sind (zurück|wieder da), wieder da"
RESIGN = "aufgeben"
_MAIL = "[diese|weiteren|weitere|solche] (mails|e-mails|nachrichten|post)"
STOP = "stopp, abmelden, abbestellen"
UNSUBSCRIBE = "mich (abmelden|austragen), (melde|meld) mich ab, _MAIL abbestellen"
START_MAIL = "[wieder] anmelden"
TELL = "weitersagen, sag (es|s) (allen|ihnen|weiter)"
ALWAYS = "immer"
SET = "[ändere|setze] [meine|die] [neue], was ist meine"
IS = "ist, lautet"
TIME_ZONE = "zeitzone"
LANGUAGE = "sprache"
WRITE_IN = "[schreib [mir]|schreibe [mir]] auf"
LANGUAGE_NAME = "englisch {=en}, spanisch {=es}, deutsch {=de}, französisch {=fr}"
MY_ADDRESS = "[e-mail|mail] adresse, mailadresse"
JOIN = "beitreten, mitmachen"
NAME_WORD = "name"
CALL_ME = "(nenn|nenne|nennt) mich, ich heiße, mein name ist"
SAY = "(sag|sage|sagen) [allen], an alle"
HOST = "[an [den|die]] (gastgeber|gastgeberin|spielleiter|spielleitung)"

NO_MORE_MAIL = """[schick|schickt|schicke|sende] [mir] keine _MAIL [mehr] [schicken|senden],
    (hör|hört) auf [COMMA] mir [_MAIL|das] zu (schicken|schreiben|senden),
    (will|möchte) (keine _MAIL|_MAIL nicht) mehr [bekommen|erhalten],
    (nimm|nehmt|streich|lösch) mich (von der liste|aus dem verteiler), (lass|lasst) mich in ruhe, aufhören,
    (schreib|schreibt) mir nicht mehr, wie melde ich mich ab"""
GIVE_UP = """(gebe|geb) auf, (steige|steig) aus, (höre|hör) auf, aussteigen,
    (will|möchte|mag) nicht mehr (spielen|mitspielen|weiterspielen), (will|möchte) (aufgeben|aufhören),
    (das spiel|die partie) verlassen, verlasse (das spiel|die partie), (nimm|nehmt) mich aus dem spiel,
    (spiele|spiel) nicht mehr mit"""
PAUSE = """pause, pausieren, (brauche|brauch|mache|mach|möchte) (eine|ne) (pause|auszeit) [machen],
    bin (eine weile|ein paar tage|nächste woche) (weg|im urlaub|nicht da), fahre in [den] urlaub"""

YES_WORD = "ja"
AGREE = "zustimmen, einverstanden"
REFUSE = "ablehnen, abgelehnt"
YES_PHRASE = """jo, joa, jup, jep, jap, jawohl, jawoll, [na|aber] (klar|sicher), klaro, natürlich, selbstverständlich,
    [sehr] (gern|gerne), genau, richtig, korrekt, [das] stimmt, [das] passt [schon|so],
    [ich] (stimme zu|bin (einverstanden|dafür|dabei)|mache mit|spiele mit|bestätige), wir sind dabei, dabei,
    [das] (geht|ist) (klar|in ordnung|ok|okay), in ordnung, kein (problem|ding|thema), von mir aus, meinetwegen,
    [ich] [habe|hab] nichts dagegen, mach (das|ruhig|nur), nur zu, das (war|bin) ich, auf jeden fall,
    [ist] (ok|okay) für mich, bestätigt, [na|ja] klar doch, aber (ja|gerne|gern), sicher doch"""
MILD_YES = "[sehr] gut, prima, super, alles (klar|gut), perfekt, okidoki, schön"
NO_WORD = "nein, nee, ne, nö"
NO_PHRASE = """auf [gar] keinen fall, niemals, keinesfalls, (lieber|leider|diesmal|heute|sicher|bitte|ich) nicht,
    kommt nicht in frage,
    [ich] (lehne ab|bin (dagegen|raus|nicht (dabei|einverstanden))|passe|kann nicht|stimme nicht zu),
    nicht einverstanden, ohne mich, das (war|bin) ich nicht, keine chance, vergiss es, ein andermal, dagegen"""

FOLK = """[mein|meine] (schatz|schatzi|liebling|mama|papa|mami|papi|mutti|vati|oma|opa|omi|opi|tante|onkel|leute|
    leutchen|chef|alter|digga| freunde|lieber|lieben), [mein|meine] (maus|mausi|hase|hasi|spatz|spatzl|schatzl|süße|
    süßer|großer|große|kleiner|kleine|junge|jung|kind|kinners|mädels|jungs|männer|bruder|bruderherz|schwesterherz|
    schwester|sohnemann|töchterchen|vater|mutter|vadder|muddi|paps|mam|oida|kumpel|kollege|kollegen|meister|
    herrschaften|zäme|mitenand|beinand|liebste|liebster)"""
TO_WHOM = "an, euch"
CROWD = """zusammen, alle, allen, allerseits, miteinander, ihr [lieben|beiden|zwei|2|drei|alle], euch [allen|beiden],
    dir, familie, kinder, in die runde, runde, mitspieler, team, bot, damen und herren, ihr"""
HELLO = """hallo, hallöchen, halli hallo, hallihallo, huhu, moin [moin], moinsen, servus, grüß (gott|dich|euch), grüezi,
    hoi, [guten] (morgen|tag|abend), nabend, tach, mahlzeit, liebe, lieber, liebes, ihr lieben, sehr (geehrte|geehrter),
    wie (geht's|geht es) [dir|euch],
    [ich] hoffe [COMMA] (es geht (dir|euch) [allen]|(dir|euch) [allen] (geht's|geht es)) gut, hey, hej, hallöle,
    tachchen, gude, grüß gott, griaß (di|euch), sali, salü, guten nachmittag, hoi zäme, grüezi mitenand, sali zäme,
    hallo zäme, guete (morge|abig), salü zäme, servas, seas, grias (di|eich|enk), griaß eich, grüß (sie|eich), habedere,
    hawedere, gude morsche, guude, tach auch, tagchen, morsche, morgen zusammen, mojn, moin zusammen, glück auf, ahoi,
    hallöchen popöchen, hallihallöchen, juten (tach|morgen), n'abend, werte, werter, geschätzte, hi ho, halloo, hey ho,
    einen wunderschönen guten (morgen|tag|abend), (einen|nen) schönen guten (morgen|tag|abend),
    schönen guten (morgen|tag|abend)"""
THANK = """danke [schön|sehr|dir|euch|vielmals|im voraus], dankeschön,
    (vielen|besten|herzlichen|lieben|tausend|vielen lieben) dank [im voraus], merci [vielmals], mit [bestem] dank,
    vergelt's gott, dankesehr, dankeschön, danke danke, ich danke (dir|euch), merci vielmal, danke vielmal,
    dank (dir|euch|schön), dankschön, dankschee, dangschee, vergelts gott, besten dank auch, firma dankt, danki, thx,
    (ein|ganz) (großes|dickes|herzliches) (danke|dankeschön)"""
SORRY = """entschuldigung, entschuldige, entschuldigt, tschuldigung, verzeihung, verzeih, verzeiht, sorry,
    [es] tut mir [sehr] leid, pardon, ich entschuldige mich, entschuldigen sie, bitte um (entschuldigung|nachsicht),
    sry, tschuldige, tschuldigt, tschulligung, schuldigung, äxgüsi, exgüsi, tuat ma leid,
    tut mir (echt|wirklich|furchtbar|total) leid, asche auf mein haupt, sorry sorry, bitte entschuldigt,
    ich bitte um entschuldigung"""
WHAT_FOR = """[für|wegen] (die|der|meine|meiner) [lange|späte|späten|verspätete|kleine] (verspätung|verzögerung|
    wartezeit|antwort|rückmeldung), für (die|eure|deine) (erinnerung|geduld|mail|nachricht|einladung|hilfe|partie),
    (fürs|für das) [lange] (warten|erinnern|organisieren|spiel), für alles,
    dass (es|ich) so lange (gedauert hat|gebraucht habe),
    dass ich (so spät (bin|dran bin|antworte)|mich [erst] so spät melde), dass ihr [so lange] warten musstet"""
BECAUSE_OF = "für, fürs, wegen, [COMMA] dass"
FROM_PLACE = "aus, vom"
HOPE = """hoffe [COMMA], hoffentlich, wünsche, wünschen, wünsch, genieß, genießt, habt, schönen, schönes, schöne, frohe,
    frohes, bleib, bleibt"""
SMALL_TALK = """ich, wir, du, ihr, euch, dir, dich, uns, es, s, und, an, auf, in, im, bei, mit, für, fürs, von, vom, zu,
    zum, nach, der, die, den, dem, ein, eine, einen, einem, mein, meine, meinen, dein, deine, eure, euer, alle, allen,
    alles, ganz, ganze, ganzen, sehr, so, viel, viele, vielen, noch, nochmal, nochmals, mal, schon, wieder, auch, etwas,
    bisschen, gerade, total, echt, wirklich, voraus, bin, sind, seid, habe, hab, habt, hatte, hattet, hattest, hat,
    geht, geht's, gut, gute, guten, gutes, schön, schöne, schönen, schönes, lieb, liebe, lieben, lieber, toll, tolle,
    tollen, dicke, dicken, dicker, fest, herzlich, herzliche, angenehmen, angenehme, erholsames, sonniges, gesund,
    munter, tag, tage, abend, morgen, nacht, woche, wochenende, start, rest, restwoche, feiertage, urlaub, zeit, heute,
    bald, hause, daheim, spät, späte, verspätung, verspätete, antwort, lange, geduld, gedauert, dran, stress, stressig,
    stressige, arbeit, unterwegs, krank, beschäftigt, verschwitzt, spiel, umarmung, um die ohren, neuen, neues, jahr,
    weihnachten, ostern, sommer, ferien, wunderschönen, wunderschönes, wundervollen, entspannten, entspanntes,
    entspannte, ruhiges, ruhigen, erholsame, sonnigen, sonnige, allerliebste, allerbeste, besten, beste, wünsche,
    herzen, zuhause, rund, enkel, verzögerung, wartezeit, rückmeldung, funkstille, erinnerung, verständnis, mühe,
    gesundheit, kuss, küsse, drücker, gruß, grüße, dank, bleibt, bleib, passt, euren, deinen, unserer,
    (fürs|das|lange) warten, viel los, erst jetzt, die hilfe, die anderen, (ganz|total|fast) (vergessen|übersehen)"""
EXCUSE = """besser spät als nie, verspätet, mit verspätung, (fast|ganz|total) vergessen, [etwas|bin] spät dran,
    hat (etwas|länger) gedauert, [gerade|eben] erst gesehen"""
WELL_WISH = """viel (glück|erfolg|spaß), gut gespielt, (gutes|schönes) spiel, guter zug,
    möge (der|die) (beste|bessere) gewinnen, glückwunsch, (du bist|ihr seid) dran {closing}, frohe (weihnachten|ostern),
    frohes neues [jahr], guten rutsch, nichts für ungut, gute besserung, toi toi toi"""
FAREWELL = """[mit] [ganz] [viele|vielen] [liebe|lieben|lieber|beste|besten|herzliche|herzlichen|freundliche|
    freundlichen|freundlichem|schöne|schönen|sonnige] (grüße|grüßen|gruß|grüßle|grüessli) [von|aus WORD], lg, vg, glg,
    vlg, mfg, bg, hdl, hdgdl, herzlich, herzlichst, alles (liebe|gute), in liebe, tschüss, tschüs, tschö, tschau,
    tschüssi, ade, baba, pfiat (di|euch), bussi, bussis, küsschen, kuss, drück (dich|euch), (hab|habe) (dich|euch) lieb,
    bis (bald|dann|später|morgen|denn|gleich|demnächst|WEEKDAY|zum nächsten (mal|zug)|nächste woche), mach's gut,
    macht's gut, gute nacht, [einen|ein|eine] (schönen|schönes|schöne) (tag|abend|wochenende|sonntag|woche|feierabend),
    dein, deine, euer, eure, bis (denne|dahin|die tage|nachher|zum wochenende), auf (wiedersehen|bald|wiederhören),
    tschüssikowski, tschö mit ö, ciao ciao, servus, adieu, grüßli, liebgruß, lieben gruß,
    (pass|passt) auf (dich|euch) auf, (schlaf|schlaft) gut, (fühl dich|fühlt euch) gedrückt, hochachtungsvoll,
    beste wünsche, man sieht sich, wir (sehen|hören) uns, (hau|haut) rein, sg, lgr, gr,
    (liebi|härzlichi|herzlichi) (grüess|grüessli), gruess, en (liebe|schöne) (gruess|tag|abig), e liebe gruess,
    uf (widerluege|wiederluege), tschau zäme, adé, adele, pfiat (eich|enk|gott), pfüat (di|eich), pfiati, bussal,
    busserl, bussi baba, tschüsschen, tschüssle, tschüs, tschökes, bis denn dann, bis (danni|baldo|neulich|morgen früh),
    mach et jut, machs jut, haltet die ohren steif, halt die ohren steif, (seid|sei) (umarmt|gedrückt|gegrüßt),
    es grüßt, es grüßen, grüßt alle, gute zeit, schönen tag noch, schönen abend noch, frohes schaffen, in diesem sinne,
    knuddel, knutscha, küssle, hdgl, ld, ggg, freundlichst, ergebenst, mit besten wünschen, allerliebste grüße,
    grüße (zurück|an alle|in die runde), (drücke|umarme|knuddle|küsse) (dich|euch)"""
POSTSCRIPT = "nachtrag"
IT_IS = "hier [ist|schreibt|spricht], ich bin's, von"
HERE = "hier"
MYSELF = "ich, das (war|ist)"

SENT_FROM = """[diese nachricht wurde] (von (meinem|meiner|unterwegs)|mit (der|dem|meinem)),
    gesendet (von|mit|über|aus|via), versendet (von|mit)"""
DEVICE = """iphone, ipad, android, ios, handy, smartphone, mobiltelefon, telefon, tablet, gerät, mail, app, gmail,
    outlook, galaxy, samsung, huawei, xiaomi, blackberry, windows, gmx, yahoo, proton"""
FOOTER = "outlook für (ios|android) [herunterladen|beziehen], holen sie sich outlook, von (unterwegs|outlook) gesendet"
SMALL_PRINT = """vertrauliche, (ist|sind) vertraulich, rechtlich geschützte,
    nicht der (richtige|beabsichtigte) (adressat|empfänger), irrtümlich erhalten, sitz der gesellschaft, amtsgericht,
    registergericht, handelsregister, virenfrei, externe (e-mail|mail), außerhalb (der|ihrer) organisation,
    bevor sie diese WORD (drucken|ausdrucken), unbefugte weitergabe, erhalten nicht (häufig|oft) e-mails"""

HOLD = """warte, wartet, halt, stopp, moment, sekunde, (doch|noch|lieber|bloß|bitte) nicht, auf [gar] keinen fall, ups,
    hoppla, quatsch, obwohl, wobei, eigentlich, (war|nur) [ein] (spaß|scherz|witz), scherz, vergiss, ignorier,
    ignoriere, streich, abbrechen, storno, kommando zurück, lass mich [kurz] (überlegen|nachdenken), ich meine,
    das war (für|nicht|mein|meine|der|die|ein|nur), war nur [ein] (spaß|scherz|witz), nur [ein] (spaß|scherz),
    ich nehme (das|es) zurück, nimm das zurück, ich überlege, ich muss (erst|noch)"""
HEDGE = """nicht, nie, niemals, wenn, falls, sofern, oder, außer, es sei denn, vielleicht, eventuell, wahrscheinlich,
    (glaube|denke|glaub) ich, soll ich, nur (wenn|falls), erst wenn, sobald"""
SAYS = "sagt, sagte, meint, empfiehlt, rät, laut"
WHAT_FOLLOWS = "folgendes, folgende, beispiel, empfiehlt"
BRAVADO = """warte (nur|ab), wartet (nur|ab), nicht (weinen|böse sein|ärgern|traurig sein|schlecht|mit mir),
    wenn (du kannst|ihr könnt)"""
REGRET = """[ich] meinte, (habe|hab) mich (vertan|vertippt|geirrt|verklickt|umentschieden), vertippt, aus versehen,
    versehentlich, (mein|ein) fehler, falsche (option|nummer|zahl), falscher zug, anders überlegt,
    kann ich [das] ändern, korrektur, wollte eigentlich"""
INSTEAD = "doch, lieber, statt, stattdessen, wollte"
