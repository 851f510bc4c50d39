"""German. `en.py` says what each symbol is for."""

PLEASE = """bitte [schön|sehr], bitteschön, wenn's (geht|recht ist), wenn (es geht|möglich), sei so (gut|lieb|nett),
    bittschön, bittschee, bidde, bitte danke, gell, gäll, wenn ich bitten darf, seid so (gut|lieb|nett), bitti, bitteee,
    büdde, bittä, bittesehr, biddeschön, bitt, bittscheen, bidd, bissoguet, sind so guet,
    (sei|seid|seien sie) so (freundlich|nett|gut|lieb), wenn's (beliebt|genehm ist|passt|keine umstände macht),
    wenn (es recht ist|ich darf), mit verlaub"""
FILLER = """dann, jetzt, nun, heute, diesmal, dieses mal, [in|für] (diese|dieser) runde, (in diesem|für diesen) zug,
    einfach, für (mich|uns), von mir, meinerseits, (mal|schon) wieder, wieder, nochmal, wie (immer|üblich), natürlich,
    definitiv, eindeutig, auf jeden fall, ganz klar, gern, gerne, auch, noch, danach, anschließend, außerdem,
    zum (start|anfang), zur abwechslung, leider, einmal, fürs erste, ausnahmsweise, logischerweise, spontan, hiermit,
    für heute, diese runde, (für|bei) (diesen|diesem|meinen|meinem) (zug|durchgang|spielzug), in dieser partie, heut,
    heit, hüt, diesmoi, dismal, desmol, erneut, wiederum, abermals, ebenfalls, wie gehabt, wie gewohnt,
    ohne (zögern|zu zögern|frage|zweifel|umschweife), auf alle fälle, jedenfalls, auf jeden, für mi, für mech, fia mi,
    zum auftakt, als (nächstes|erstes), sodann, zudem, zusätzlich, sehr (gern|gerne), schnell, im spiel, fürs spiel,
    für das spiel, übrigens, beim spiel"""
ON_BEHALF_OF = "für"
INSIDE = "ich, wir, halt, lieber, gleich, schnell, also, [den|die] (armen|arme|lieben|liebe), i, ick"
PARTICLE = """wohl, mal, doch, eben, ja, denn, nu, ma, amal, amol, emol, amoi, fei, jetzat, jetz, etz, nun mal, ganz,
    glatt, direkt, gleich mal, ruhig, mutig, frech, brav, schlicht, kurz, kurzerhand, klar, klarerweise, sicherlich,
    wirklich, tatsächlich, persönlich, offiziell, freundlicherweise, netterweise, selbstredend, hier, bei mir,
    für meinen teil, von meiner seite, mir, uns, gute alte"""
OPENER = """hm, hmm, äh, ähm, ach [so], oh, oje, ups, huch, tja, na [ja], naja, mal (sehen|schauen), in dem fall,
    zuerst, erst, oh (je|weh|mann|gott|mein gott), ach (je|ja|herrje|du liebe zeit|gott), herrje, ojemine, au weia,
    auweia, ui, uff, öhm, mmh, hach, nun (gut|ja|denn), gut (dann|also), also (gut|dann|schön), na (denn|also|bitte),
    alla [hopp|gut], ei gude, soso, sodele, sodala, so denn, schauen wir mal, schaun mer mal,
    kurz und (knapp|schmerzlos|bündig), [ich] bin [wieder|schon] dran, da bin ich [wieder]"""
INTERJECTION = """so, also, na (dann|gut|schön), los [geht's], auf geht's, fertig, basta, zack, puh, juhu, egal,
    endlich, verstanden, nach (langem|kurzem|reiflicher) (überlegen|nachdenken|überlegung), selbstverständlich,
    [und] (fertig|gut ist|gut is|ab dafür|los|ab geht's), ab die post, auf gehts, auf geht es, los geht es,
    weiter geht's, pack ma's, gemma, hopp, attacke, vollgas, tada, jippie, hurra, erledigt, das war's, das wäre alles,
    punkt, bitte sehr, hier bitte, notiert, erhalten, hihi, höhö, grins, wa, woll"""
AND = "und, u ., sowie"
SO = "aber, und (dann|danach), deshalb, daher"
ASIDE = """weil, denn, da, damit, um, hoffentlich, ich hoffe, nimm das, pass auf, warte nur, das (sollte|wird|ist für),
    aus dem (urlaub|zug|büro), einfach (weil|um), nur (um|damit|weil), aus (prinzip|trotz|rache)"""

NUMBER = """eins, oans, einser; zwei, zwo, zwoa, zwöi, zwee, zweier; drei, drü, dreier; vier, vierer; fünf; sechs;
    sieben; acht; neun; zehn; elf; zwölf; dreizehn; vierzehn; fünfzehn"""
MISHEARD = ""
ORDINAL = """erste, ersten, erster, erstes, oberste; zweite, zweiten, zweiter, zweites; dritte, dritten, dritter,
    drittes; vierte, vierten, vierter, viertes; fünfte, fünften"""
ORDINAL_ENDING = "te, ten, ter"
_NAMED = "[THE] number=DIGITS . OPTION {ordinal} {noun} {explicit}"
LAST = "letzte, letzten, letzter, letztes, unterste"
MIDDLE = "mittlere, mittleren"
ONE = "davon, (in|auf) der liste"
ONE_WITH = "(die|das|THE OPTION) (mit|nach) _HAVING"
THE = "die, der, den, das, dem, deine, deinen, d, s, de, dat, det"
A = "ein, eine, einen, einem, ne, nen, die, den, der, das, mein, meine, meinen, noch (ein|eine|einen)"
OPTION = """option, opt [.], möglichkeit, variante, vorschlag, alternative, auswahl, wahl, zugvorschlag, knopf, zug,
    spielzug, zugoption, zugmöglichkeit, antwort, opzion"""
NUMBER_SIGN = "nummer, nr [.], numero, nummero, nümmerli"
CLOCK = "um, bis, ab, gegen, seit, vor, nach, halb, gleis, zimmer, raum, ihr, wir, euch, uns"
IDIOM = """ORDINAL mal, eins noch, noch eins, 1 a, BEGIN erster END, BEGIN (habe|hab) ich, (habe|hab) (doch|schon),
    täusche mich, (will|tauscht) NAME, oh nein, immer (gern|gerne), wähl eins, (bleibe|bleib) im spiel,
    DIGITS . (mal|platz|stock), ab _DAY AWAY, was ist [A] (NEW|ANOTHER_GAME), heute morgen"""
SEE = "mal (sehen|schauen)"
ANYWAY = "trotzdem"
KISS = "küsse, küsschen, bussis, kuss, bussi, gruß, grüße"
AGAIN = "[schon] wieder, nochmal"
ON_DAY_OF = "am, zum, vom, bis, ab"
SLIPS = "option, nummer, nehme, ziehe, blockiere, tausche, perle"

SUBJECT = "ich, wir, i, ick, isch, mir, ech"
INTENT = """möchte, möchten, will, wollen, werde, werden, würde, würd, (SUBJECT|dann|da) muss, muss ich wohl,
    lass (uns|mich), lasst uns, (denke|glaube|glaub|denk) [COMMA] ich, tät, dät, wollen wir, mag, möcht, werd, wü"""
MAY_I = "(kann|darf|könnte) ich, können wir, würdest du, würdet ihr, würden sie"
WOULD_YOU = "(kannst|könntest) du, (könnt|könntet) ihr, (können|könnten) sie"
CHOOSE = """nimm, möchte, will, hätte (gern|gerne), (probiere|probier|versuche|versuch) (es|s) mit,
    (entscheide|entscheid) mich für, entscheiden uns für, (habe|hab) mich für, (bleibe|bleib) bei,
    (gehe|geh|starte|beginne|fange) mit, (setze|setz|tippe) auf, stimme für, bin für, gib mir, es (wird|bleibt bei),
    wird (es|s), her mit, wähl mal, nehmen wir, entscheide für, nehma, nimm i, nemm, nehm ma, nimme, schnapp mir,
    schnappe mir, greife (zu|zur), gönne mir, gönn mir, trag mich für, trag, votiere für, plädiere für, lege mich auf,
    ich sag, sage, hätt gern, hätt gerne, dät gern, krieg, mir bitte, dann wird's, wird's, lautet, entscheide mich zu,
    (nehmen|wählen|spielen|notieren|setzen|buchen|vermerken) sie, (trag|trage|tragt|tragen sie|schreib|schreibt|notier|
    notiere|notiert|setz|setzt|merk|merkt|meld|melde) (mich|uns|WRITER) (mit|für|auf|bei|zu),
    (entscheid|stimm|votier|plädier|optier)+(|e|en|et|t) [mich|uns|sich] für,
    (geh|start|beginn|fahr|zieh|spiel|mach|eröffn|leg)+(|e|en|t) [weiter|los] mit, (geh|setz|tipp|bau)+(|e|en|t) auf,
    (bleib|land)+(|e|en|t) bei, (greif)+(|e|en|t) (zu|zur|zum), (es|das|des) (wird|werden), weiter mit, los geht's mit,
    ab mit, bitte um, bitten um, (versuche|versuch|probiere|probier) mein glück mit,
    (nehm|wähl|spiel|probier|versuch|riskier|bestätig|bevorzug|favorisier)+(|e|en), mache, mach, machen,
    WRITER (nimmt|wählt|spielt), nähme, nime, nimi, nehmi, nema, nemme, neem, nehmer, nemma, wähli, möcht, möchti,
    möchten, hätten (gern|gerne), hätti gern, gebt mir, gib uns, geben sie mir, (konter|antwort)+(|e) mit"""
NOTE = """(notier|buch|setz|zieh|tipp|wag|markier|wünsch|schnapp|hol|gönn|pack|krall|bestell|meld|vermerk|verbuch)+(|e|
    en|t), nehmt, wählt, spielt, macht, mag, mog, kriege, bekomme, bekomm"""
CHOOSE_LAST = """nehmen, wählen, spielen, probieren, versuchen, machen, haben, entschieden,
    (nehme|nehm|wähle|spiele|möchte|will) (ich|wir), (soll|muss) (es|s) sein, wird (es|s), ist (es|s),
    (wär's|wäre es|wär es|wird's|ist's|soll's sein), (bitte|gern) nehmen, ausführen, durchführen, eintragen, einloggen,
    eingeben, auswählen, notieren, vermerken, buchen, verbuchen, setzen, ziehen, bestätigen, ausprobieren, riskieren,
    wagen, übernehmen, ankreuzen, (nehmen|wählen|spielen|machen) wir,
    (mach|mache|spiel|spiele|wähl|probier|probiere|hätte|hätt) ich, (darf|soll) (es|s) sein, soll's werden,
    soll es werden, (isses|isch es|wirds|werds)"""
PICK = """[WILL] (habe|hab) [mich für] _THING (gewählt|ausgewählt|entschieden) {explicit},
    [WILL] CHOOSE _THING (aus|an|ein|fest|weiter|los|sein) {explicit}"""
_MINE = "(meine|unsere) (wahl|antwort|entscheidung|auswahl), (mein|unser) (zug|spielzug|tipp)"
LABEL = """[hier [ist|kommt]] _MINE [ist|lautet|fällt auf], antwort, zug :, WRITER [s] (zug|wahl) [ist|lautet],
    zug von WRITER, _MINE (wäre|wird|geht an|heißt|für heute ist), (anbei|hiermit|nachfolgend) _MINE,
    (gewählt|genommen|gespielt) wird, (spielzug|wahl|auswahl|entscheidung) :"""
CHOSEN = """passt [mir] [gut], (klingt|ist) (gut|prima|super|okay|ok|perfekt), sieht gut aus, ist _MINE, gewählt,
    geht klar, wäre (gut|super|nett|schön|prima), ist (mein favorit|es), klingt prima, passt perfekt, geht in ordnung,
    ist meine, tut's, COMMA das ist _MINE"""
OPINION = "(ist|wäre|scheint|klingt) (am besten|besser|die beste|sicherer|am sichersten), gefällt mir [am besten]"
COMMITMENT = "(die|den|das) (nehme|nehm) ich"

MOVE = """zug, bewege, beweg, bewegen, ab, weiter, vorrücken, steige, begebe mich, rücke vor, lande, geht's, es geht,
    fahren wir, (zieh|geh|lauf|fahr|rück|spring|hüpf|wander|marschier|renn|flitz|düs|saus|rutsch|spazier|schleich|eil|
    tippel|stapf|latsch|trab|roll|zisch|hops|schlender)+(|e|en|t), gang, gah, gehma, fahrma,
    (ziel|zielfeld|bewegung|position) :"""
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
MOVE_LAST = """ziehen, gehen, laufen, fahren, vorrücken, rücken, springen, bewegen, vor, (ziehe|gehe|geh) ich, setzen,
    stellen"""
AFTER = ""

OBSTRUCT = "(blockier|block|sperr|versperr|verbau|verstell|verbarrikadier)+(|e|en|t)"
BEAD = """perle, kugel, murmel, hindernis, sperre, blockade, blocker, sperrstein, blockadestein, barriere,
    (einen|ein) stein, stein, steinchen, klotz, klötzchen, perlchen, kügelchen, barrikade, straßensperre, hürde, block,
    blockstein, hindernisstein, glasperle"""
PUT = """tu, tue, werfe, wirf, schmeiße, baue, gibt's, dazu,
    (leg|setz|platzier|plazier|stell|pack|park|deponier|knall|pflanz|schieb)+(|e|en|t), lasse, lass, hinterlasse"""
GOES = "kommt, geht, soll, (lege|leg|setze|setz|platziere) ich"
OBSTRUCT_LAST = "blockieren, blocken, sperren, versperren, wird (blockiert|gesperrt), (blockiere|sperre) ich"
PUT_LAST = "legen, setzen, platzieren, stellen, ablegen, ab, hin"

BLOCK = "(blockiert|gesperrt) wird _THERE"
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
LEADER = "(dem (ersten|führenden)|der spitze) {rank=first}, dem (letzten|schlusslicht) {rank=last}"
SWAP = """[WILL] SWITCH [PLACES] mit dir [PLACES] {card=switch},
    [na] (klar|logisch|natürlich) (tausche|tausch) ich [WITH _PARTNER]"""
SWITCH_LAST = "tauschen, wechseln"
STAY = """(bleibe|bleib|bleiben) [stehen|hier|da|[COMMA] wo ich bin|auf meinem (platz|feld)], (stehen|hier) bleiben,
    stehenbleiben, behalte (meinen platz|mein feld), (tausche|tausch|wechsle) nicht, nicht tauschen, (kein|ohne) tausch,
    bleib [COMMA] wo du bist, verzichte (auf den tausch|aufs tauschen), (möchte|will) nicht tauschen"""

MONTH = """januar, jänner, jan; februar, feb; märz, mär; april, apr; mai; juni, jun; juli, jul; august, aug; september,
    sep, sept; oktober, okt; november, nov; dezember, dez"""
WEEKDAY = "montag, mo; dienstag, di; mittwoch, mi; donnerstag, do; freitag, fr; samstag, sonnabend, sa; sonntag"
NEAR_DAY = "heute; morgen; übermorgen"
_DAY = "[weekday=WEEKDAY [COMMA]] [ON_DAY] DAY_FIRST [.]"
ON_DAY = "zum, dem, den, diesen, einschließlich"
NEXT = "(nächst|kommend)+(e|en|em)"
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
AWAY_FOR = "[ich] kann PERIOD nicht spielen, [ich] melde mich PERIOD ab"

NEW = "neu, (neues|noch ein) spiel, (neue|noch eine) (partie|runde)"
GAME = "spiel, partie, runde"
ANOTHER_GAME = """revanche, rückspiel, noch (eine|ne) (runde|partie), noch ein spiel,
    (nochmal|noch mal|noch einmal) spielen"""
PLAY_LAST = "spielen, gefällig, machen, fordern, annehmen"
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
SHOW_LAST = "sehen, zeigen, schicken, haben, senden, anzeigen, ansehen"
BOARD = "brett, spielbrett, spielplan, spielfeld, optionen"
LOG = """protokoll, verlauf, spielverlauf, was (ist passiert|habe ich verpasst), wer hat mich (blockiert|behindert),
    ist mein zug angekommen"""
RULES = "regeln, spielregeln, wie gewinnt man"
HELP = """hilfe, befehle, anleitung, wie (spiele ich|spielt man|geht das|funktioniert das|antworte ich),
    was (muss|soll) ich (tun|machen)"""
EXPORT = "export, exportieren"
REPLAY = "wiederholung, aufzeichnung"
AUDIT = "prüfung, prüfen"
PLACES_QUESTION = """[der] spielstand, stand, plätze, wer (führt|gewinnt|(liegt|ist) (vorn|vorne|in führung|hinten)|
    ist (dran|am zug|an der reihe|erster|letzter)) [gerade], wer (ist|liegt) (gerade|denn|eigentlich) (dran|vorn|vorne),
    wo (stehe|steh|bin) ich, wie (steht's|steht es), [wann] bin ich (dran|am zug), auf wen warten wir,
    auf welchem platz (bin|stehe|liege) ich, wer hat gewonnen, ist (das spiel|die partie) (vorbei|zu ende),
    wer spielt [alles] mit"""
DEADLINE_QUESTION = """[die|meine] frist, wie (lange|lang|viel zeit|viele tage) (habe ich|hab ich|bleibt [mir]) [zeit]
    [für (den|meinen) zug], wieviel zeit (habe|hab) ich, bis wann (muss|soll) ich (ziehen|spielen|antworten),
    bis wann (habe|hab) ich zeit, wann (läuft (die|meine) (frist|zeit) ab|endet (die|meine) frist),
    gibt es (eine frist|ein zeitlimit)"""
RULE_WORD = "regel, behindern, blockieren, erlaubt, diagonal, rückwärts, seitwärts, karte, karten, flughafen, perlen"
HOW = """wie, was (macht|machen|passiert|bedeutet|ist|sind), (darf|kann|muss) (ich|man), dürfen, wozu, wofür, warum,
    wann, wo, erkläre, ich verstehe"""
GAMES = "spiele, partien"
STANDINGS = "rangliste, tabelle, bestenliste"
SEASON = "saison, liga, welche runde (ist|haben wir|läuft), in welcher runde sind wir"
PREVIEW = "vorschau [für|von|auf]"
_THE_MOVE = "[meinen|den] [letzten] zug, das"
UNDO = """[_THE_MOVE] (rückgängig [machen]|zurücknehmen), (mach|mache) [_THE_MOVE] rückgängig,
    (nehme|nimm) [meinen|den] [letzten] zug zurück, rücknahme"""
UNDO_IT = "zurück zu TURN_WORD turn=DIGITS"
ALLOWED = "[du] (kannst|darfst), (er|sie|NAME) (kann|darf), ihr könnt"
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
TELL = "weitersagen, sag (es|s) (allen|ihnen|weiter), spielen und weitersagen"
ALWAYS = "immer, beides [COMMA] jetzt und immer"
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
HOST = "[nur] [(an|für) [den|die]] (gastgeber|gastgeberin|spielleiter|spielleitung)"

NO_MORE_MAIL = """[schick|schickt|schicke|sende] [mir] keine _MAIL [mehr] [schicken|senden],
    (hör|hört) auf [COMMA] mir [_MAIL|das] zu (schicken|schreiben|senden),
    (will|möchte) (keine _MAIL|_MAIL nicht) mehr [bekommen|erhalten],
    (nimm|nehmt|streich|lösch) mich (von der liste|aus dem verteiler), (lass|lasst) mich in ruhe, aufhören,
    (schreib|schreibt) mir nicht mehr, wie melde ich mich ab, (meldet|melden sie) mich ab,
    (trag|tragt|tragen sie) mich [aus dem verteiler] aus"""
GIVE_UP = """(gebe|geb) auf, (steige|steig) aus, (höre|hör) auf, aussteigen,
    (will|möchte|mag) nicht mehr (spielen|mitspielen|weiterspielen), (will|möchte) (aufgeben|aufhören),
    (das spiel|die partie) verlassen, verlasse (das spiel|die partie), (nimm|nehmt) mich aus dem spiel,
    (spiele|spiel) nicht mehr mit"""
PAUSE = """pause, pausieren, (brauche|brauch|mache|mach|möchte) (eine|ne) (pause|auszeit) [machen],
    bin (eine weile|ein paar tage) (weg|im urlaub|nicht da), fahre in [den] urlaub, abwesend, abwesenheit"""

YES_WORD = "ja"
AGREE = "zustimmen, einverstanden"
REFUSE = "ablehnen, abgelehnt, antrag zurückziehen"
YES_BUTTON = "adresse ändern, spielen, hierher schicken, wieder anmelden, zurücknehmen"
NO_BUTTON = "ignorieren, alles bleibt hier, weiterspielen"
YES_PHRASE = """jo, joa, jup, jep, jap, jawohl, jawoll, [na|aber] (klar|sicher), klaro, natürlich, selbstverständlich,
    [sehr] (gern|gerne), genau, richtig, korrekt, [das] stimmt, [das] passt [schon|so],
    [ich] (stimme zu|bin (einverstanden|dafür|dabei)|mache mit|spiele mit|bestätige), wir sind dabei, dabei,
    [das] (geht|ist) (klar|in ordnung|ok|okay), in ordnung, kein (problem|ding|thema), von mir aus, meinetwegen,
    [ich] [habe|hab] nichts dagegen, mach (das|ruhig|nur), nur zu, das (war|bin) ich, auf jeden fall,
    [ist] (ok|okay) für mich, bestätigt, [na|ja] klar doch, aber (ja|gerne|gern), sicher doch,
    (spiel|spiele) (ihn|sie|das|es), ([ich] freue mich|[ich] (habe|hab) lust) {asked=invitation},
    [ich] nehme die einladung an, (au|oh) ja, [das] ist mir recht, (na gut|kann (er|sie) machen) {asked=vote},
    das (meinte ich|ist richtig) {asked=confirmation}"""
MILD_YES = "[sehr] gut, prima, super, alles (klar|gut), perfekt, okidoki, schön"
NO_WORD = "nein, nee, ne, nö"
NO_PHRASE = """auf [gar] keinen fall, niemals, keinesfalls, (lieber|leider|diesmal|heute|sicher|bitte|ich) nicht,
    kommt nicht in frage,
    [ich] (lehne ab|bin (dagegen|raus|nicht (dabei|einverstanden))|passe|kann nicht|stimme nicht zu),
    nicht einverstanden, ohne mich, das (war|bin) ich nicht, keine chance, vergiss es, ein andermal, dagegen,
    ([ich] setze aus|kein interesse|[ich] muss absagen|[vielleicht] (nächstes|ein anderes) mal) {asked=invitation},
    (noch nicht|warte|abbrechen|das war nicht gemeint) {asked=confirmation}"""

FOLK = """[mein|meine] (schatz|schatzi|liebling|mama|papa|mami|papi|mutti|vati|oma|opa|omi|opi|tante|onkel|leute|
    leutchen|chef|alter|digga|freunde|lieber|lieben), [mein|meine] (maus|mausi|hase|hasi|spatz|spatzl|schatzl|süße|
    süßer|großer|große|kleiner|kleine|junge|jung|kind|kinners|mädels|jungs|männer|bruder|bruderherz|schwesterherz|
    schwester|sohnemann|töchterchen|vater|mutter|vadder|muddi|paps|mam|oida|kumpel|kollege|kollegen|meister|
    herrschaften|zäme|mitenand|beinand|liebste|liebster),
    (schätz|mäus|häs|spätz|herz|engel|bär|brüder|schwester|kinder|tant)+(chen|lein|le|li), engel, herz, schnucki,
    schnuffel, sonnenschein, goldstück, schnecke, sohn, tochter, enkel, enkelin, neffe, cousin, cousine, schwager,
    schwägerin, patentante, patenonkel, gotti, grosi, großmutter, großvater, großmama, großpapa, omama, opapa, uroma,
    uropa, mamsch, mum, dad, vadda, mudda, bub, bua, buam, madl, madln, dirndl, spezi, spezl, digger, diggi, dicker,
    bro, brudi, keule, atze, leuts, leutz, leit, leitln, lüt, lüüt, kinnings, freundin, freund, nachbar, sportsfreunde,
    sportsfreund, rasselbande, bande, truppe, mäuse, schätze, süßen, mitanand, mitnand, midanand, zamm, zam, zsamm,
    zsämme, zämä, tosamen"""
FOND = """mein, meine, meiner, dein, deine, euer, eure, unser, unsere, ihr, (lieb|liebst|allerliebst|klein|groß|alt|gut|
    best|süß|wert|geschätzt|verehrt|treu|stolz|herzallerliebst)+(e|er|es|en), mei, dei, liaba, liabe, liebi,
    (dich|euch) (liebende|liebender)"""
TO_WHOM = "an, euch"
CROWD = """zusammen, alle, allen, allerseits, miteinander, ihr [lieben|beiden|zwei|2|drei|alle], euch [allen|beiden],
    dir, familie, kinder, in die runde, runde, mitspieler, team, bot, damen und herren, ihr, ihnen, eich, enk, eu, dich,
    euch alle, alli, kolleginnen [und kollegen], mitspielerinnen, mitspielende, mitstreiter, spielleitung, spielleiter,
    gemeinde, sippe, co"""
HELLO = """hallo, hallöchen, halli hallo, hallihallo, huhu, moin [moin], moinsen, servus, grüß (gott|dich|euch), grüezi,
    hoi, nabend, tach, mahlzeit, ihr lieben, sehr (geehrte|geehrter), wie (geht's|geht es) [dir|euch],
    [ich] hoffe [COMMA] (es geht (dir|euch) [allen]|(dir|euch) [allen] (geht's|geht es)) gut, hey, hej, hallöle,
    tachchen, gude, grüß gott, griaß (di|euch), sali, salü, guten nachmittag, hoi zäme, grüezi mitenand, sali zäme,
    hallo zäme, guete (morge|abig), salü zäme, servas, seas, grias (di|eich|enk), griaß eich, grüß (sie|eich), habedere,
    hawedere, gude morsche, guude, tach auch, tagchen, morsche, morgen zusammen, mojn, moin zusammen, glück auf, ahoi,
    hallöchen popöchen, hallihallöchen, juten (tach|morgen), n'abend, werte, werter, geschätzte, hi ho, halloo, hey ho,
    einen wunderschönen guten (morgen|tag|abend), (einen|nen) schönen guten (morgen|tag|abend),
    schönen guten (morgen|tag|abend), hallöli, halli, hallo hallo, hei, heyho, hoihoi, hoi hoi, salut, saletti,
    tschau zäme, grüessech, grüessdi, grüß (di|eich|enk|ihnen), griasdi, griaßdi, griaß (gott|god|enk), grüßgott,
    servus servus, sers, servusla, zeas, moinmoin, moinsens, moini, moije, morjen, morschn, gumo, guten morgähn,
    guatn (morgn|abend), guete (tag|obe|morga), gueten (abig|obe), tagwohl, tach zusammen, tachschen, juhu, kuckuck,
    na (ihr|du), wie (läuft's|isses|schaut's [aus]|geht es ihnen|geht's ihnen), alles (fit|gut bei euch|klar bei euch),
    ich (bin's|nochmal|wieder), guten morgen, morgen END {opening}, morgen (CROWD|NAME|FOLK) {opening},
    guten (tag|abend), (tag|abend) {terse}, (liebe|lieber|liebes) {opening} {terse}"""
THANK = """danke [schön|sehr|dir|euch|vielmals|im voraus], dankeschön,
    (vielen|besten|herzlichen|lieben|tausend|vielen lieben) dank [im voraus], merci [vielmals], mit [bestem] dank,
    vergelt's gott, danke danke, ich danke (dir|euch), merci (vielmal|vilmal), danke vielmal, dank (dir|euch|schön),
    dankschön, dangschee, vergelts gott, besten dank auch, firma dankt, danki, thx,
    (ein|ganz) (großes|dickes|herzliches) (danke|dankeschön), dank,
    (dank)+(e|ö|ää|öö|esehr|eschee|scheen|schee|eschöön|ele|ii),
    danke (schee|scheen|recht herzlich|vielmol|villmal|euch allen|ihnen),
    (mersi|merssi|märsi|merce) [vielmol|vilmal|villmool], bedanke mich, bedankt, dankend, dankbar, dange, dangge,
    danggschön, dnk, vd, (das ist|sehr|echt|wie) (lieb|nett|freundlich) [von (dir|euch|ihnen)],
    (das wäre|das wär|wär|wäre) (lieb|nett|super|prima), dankee"""
SORRY = """sorry, [es] tut mir [sehr] leid, pardon, ich entschuldige mich, entschuldigen sie,
    bitte um (entschuldigung|nachsicht), sry, tschulligung, schuldigung, äxgüsi, exgüsi, tuat ma leid,
    tut mir (echt|wirklich|furchtbar|total) leid, asche auf mein haupt, sorry sorry, bitte entschuldigt,
    ich bitte um entschuldigung, (entschuldig|tschuldig|verzeih)+(|e|t|en|ung|ens), sorri, sorrychen, schulligung,
    tschuldigom, excusez, exgüse, mea culpa, (tut|tuet|duad) (mir|mer|ma|uns) [so|sehr|schrecklich|ehrlich] leid,
    (seid|sei) mir nicht böse, nachsicht, schande über mich"""
WHAT_FOR = """[für|wegen] (die|der|meine|meiner) [lange|späte|späten|verspätete|kleine] (verspätung|verzögerung|
    wartezeit|antwort|rückmeldung), für (die|eure|deine) (erinnerung|geduld|mail|nachricht|einladung|hilfe|partie),
    (fürs|für das) [lange] (warten|erinnern|organisieren|spiel), für alles,
    dass (es|ich) so lange (gedauert hat|gebraucht habe),
    dass ich (so spät (bin|dran bin|antworte)|mich [erst] so spät melde), dass ihr [so lange] warten musstet"""
CONGRATULATION = "glückwunsch, herzlichen glückwunsch, gratuliere, alles gute"
BECAUSE_OF = "für, fürs, wegen, [COMMA] dass"
FROM_PLACE = "aus, vom"
HOPE = "hoffe [COMMA], hoffentlich, wünsche, wünschen, wünsch, habt, bleib, bleibt"
PURPOSE = "für, fürs, am, im, zum, um, bei, beim"
NICE = """(schön|wunderschön|gut|angenehm|erholsam|sonnig|entspannt|ruhig|wundervoll|wunderbar|toll|froh|fröhlich|
    gesegnet|besinnlich|gemütlich|herrlich|erfolgreich|friedlich|fein|nett|zauberhaft|stressfrei|schee|guat|guet)+(e|en|
    es|er), schöns, scheen, guets, guats, süße"""
OCCASION = """tag, tage, abend, abig, nacht, woche, wuche, wochenende, we, wochenstart, wochenanfang, wochenausklang,
    start, restwoche, restsonntag, resttag, feierabend, fiirabig, feiertag, feiertage, urlaub, ferien, zeit, nachmittag,
    vormittag, mittag, mittagspause, weihnachten, ostern, pfingsten, advent, adventszeit, fest, sommer, jahr, reise,
    fahrt, träume, appetit, spielen, gelingen, weekend"""
DELAY = """(spät|verspätet|lang|langsam)+(|e|en), verspätung, verzögerung, wartezeit, warterei, funkstille, trödelei,
    trödeln, getrödelt, bummelei, gedauert, verschwitzt, verpennt, verschlafen, verpeilt, verbummelt, untergegangen,
    durchgerutscht, stress, stressig, stressige, beschäftigt, um die ohren, viel los, erst jetzt,
    (fürs|das|lange) warten, warten (ließ|lassen|musstet), (ganz|total|fast|glatt|völlig) (vergessen|übersehen)"""
WELFARE = """gut, bestens, prima, super, wohlauf, gesund, munter, fit, gesundheit, glück, segen, freude, frieden, sonne,
    sonnenschein, spaß, alles (gute|liebe), das beste"""
SMALL_TALK = """ich, wir, du, euch, dir, dich, uns, es, s, und, an, auf, in, im, bei, mit, für, fürs, von, vom, zu, zum,
    nach, der, die, den, dem, ein, eine, einen, einem, meinen, alle, allen, alles, ganz, ganze, ganzen, sehr, so, viel,
    viele, vielen, noch, nochmal, nochmals, mal, schon, wieder, auch, etwas, bisschen, gerade, total, echt, wirklich,
    voraus, bin, sind, seid, habe, hab, habt, hatte, hattet, hattest, hat, geht, geht's, lieb, toll, herzlich, rest,
    heute, bald, hause, daheim, antwort, geduld, dran, arbeit, unterwegs, krank, spiel, umarmung, neuen, neues,
    allerbeste, herzen, zuhause, rund, enkel, rückmeldung, erinnerung, verständnis, mühe, kuss, küsse, drücker, dank,
    passt, euren, deinen, unserer, die hilfe, die anderen, (ganz|total|fast) (vergessen|übersehen), mir, mich, mi, di,
    sie, ihnen, ihre, ihren, ihrem, ihrer, sich, das, des, a, en, e, n, nen, eines, einer, meinem, deinem, deiner,
    eurem, eurer, unseren, unserem, am, ans, beim, zur, ins, um, durch, hier, dort, da, drüben, rundum, ringsum,
    überall, allseits, jeden, jedem, allem, aller, ganzem, ganzer, vielmals, tausend, tausendmal, recht, richtig,
    ganz doll, doll, feste, arg, ordentlich, besonders, weiterhin, immer, stets, einmal, jetzt, vorab, ebenfalls,
    gleichfalls, no, noch mal, ist, bist, hast, haben, hatten, gehabt, ergeht, läuft, warm, trocken, heil, (herzlich|
    freundlich|dick|fett|riesig|warm|innig|sommerlich|winterlich|herbstlich|vorweihnachtlich|sportlich|kollegial|
    spielerisch|nachbarschaftlich|verregnet|restlich|kommend|weiter|aufrichtig|verbindlich)+(e|en|es|er|em|st|ste|sten),
    (wünsch|send|schick|grüß|drück|umarm|genieß)+(|e|t|en), kommt, komm, gehen, macht, gottes, gott, wetter, regen,
    schnee, norden, süden, ferne, heimat, haus, garten, einladung, organisation, organisieren, unterstützung,
    aufmerksamkeit, bemühungen, umstände, partie"""
EXCUSE = """besser spät als nie, mit verspätung, (fast|ganz|total) vergessen, [etwas|bin] spät dran,
    hat (etwas|länger) gedauert, [gerade|eben] erst gesehen"""
WELL_WISH = """viel (glück|erfolg|spaß) [dabei], gut gespielt, (gutes|schönes) spiel, guter zug,
    möge (der|die) (beste|bessere) gewinnen, glückwunsch, (du bist|ihr seid) dran {closing}, frohe (weihnachten|ostern),
    frohes neues [jahr], guten rutsch, nichts für ungut, gute besserung, toi toi toi,
    viel (vergnügen|freude|spass|glück), gut (holz|zug), glück auf, hals und beinbruch,
    (du bist|ihr seid|NAME ist|der nächste ist) (dran|am zug|an der reihe) {closing}, (dein|euer) zug {closing},
    auf ein (gutes|faires|schönes) spiel, daumen (drücken|sind gedrückt), (drückt|drück) mir die daumen, en guete,
    (lasst|lass) es (euch|dir) gut gehen, (lasst's|lass's) (euch|dir) gut gehen, gottes segen,
    (gott|bhüet) (segne|behüte|schütze) (dich|euch), genieß, genießt, genieße"""
FAREWELL = """[mit] [ganz] [viele|vielen] [liebe|lieben|lieber|beste|besten|herzliche|herzlichen|freundliche|
    freundlichen|freundlichem|schöne|schönen|sonnige] (grüße|grüßen|gruß|grüßle|grüessli) [von|aus WORD], lg, vg, glg,
    vlg, mfg, bg, hdl, hdgdl, herzlich, herzlichst, alles (liebe|gute), in liebe, ade, baba, pfiat (di|euch),
    drück (dich|euch), (hab|habe) (dich|euch) lieb,
    bis (bald|dann|später|morgen|denn|gleich|demnächst|WEEKDAY|zum nächsten (mal|zug)|nächste woche), mach's gut,
    macht's gut, gute nacht, [einen|ein|eine] (schönen|schönes|schöne) (tag|abend|wochenende|sonntag|woche|feierabend),
    dein, deine, euer, eure, (ihr|ihre) SIGNED, bis (denne|dahin|die tage|nachher|zum wochenende),
    auf (wiedersehen|bald|wiederhören), tschüssikowski, tschö mit ö, ciao ciao, servus, adieu, liebgruß, lieben gruß,
    (pass|passt) auf (dich|euch) auf, (schlaf|schlaft) gut, (fühl dich|fühlt euch) gedrückt, hochachtungsvoll,
    beste wünsche, man sieht sich, wir (sehen|hören) uns, (hau|haut) rein, sg, lgr, gr,
    (liebi|härzlichi|herzlichi) (grüess|grüessli), en (liebe|schöne) (gruess|tag|abig), e liebe gruess,
    uf (widerluege|wiederluege), tschau zäme, adele, pfiat (eich|enk|gott), pfüat (di|eich), pfiati, bussal, bussi baba,
    tschökes, bis denn dann, bis (danni|baldo|neulich|morgen früh), mach et jut, machs jut, haltet die ohren steif,
    halt die ohren steif, (seid|sei) (umarmt|gedrückt|gegrüßt), es grüßt, es grüßen, grüßt alle, gute zeit,
    schönen tag noch, schönen abend noch, frohes schaffen, in diesem sinne, knutscha, hdgl, ld, ggg, freundlichst,
    ergebenst, mit besten wünschen, allerliebste grüße, grüße (zurück|an alle|in die runde),
    (drücke|umarme|knuddle|küsse) (dich|euch),
    (grüß|gruß|grüss|grüess|gruess|griaß|grias|küss|buss|knuddel|schmatz)+(|e|en|i|le|li|chen|erl|erle|er|is), drücker,
    knutscher, knutsch, umarmung, umarmungen, liebste grüße, hg, fg, mlg, gvlg, gglg, lgg, ild, hel, hegdl, bb, bd, cu,
    gn, guts nächtle, nachti, guat nacht, guet nacht, (tschüs|tschüss|tschau|tschö)+(|i|ie|le|ing|chen|sen|li), tüdelü,
    adios, adee, adschö, ada, wiedersehen, wiederschaun, auf wiederschauen, widerluege,
    pfiat (di|eich|euch|enk) [gott|god], pfiadi, pfiateich, pfüati, bhüet (di|euch|di gott), machs (guet|guad|gut),
    macht es gut, mach es gut, mached's guet, heb (dir|der) sorg, häb sorg, hebed sorg, holl di (fuchtig|stief),
    (gehab dich|gehabt euch) wohl, bis (spädder|späda|spöter|denni|dennsen|bälde|bald mal|dann dann|zur nächsten runde|
    nächstes mal|zum nächsten|heute abend|die woche|demnächst mal),
    (bleib|bleibt|bleiben sie) (gesund|munter|sauber|tapfer|fröhlich|behütet), (träum|träumt) (schön|süß|was schönes),
    (hab|habe|haben) (dich|euch) [alle|ganz|doll|sehr] [doll] (lieb|gern), (liebe|vermisse) (dich|euch),
    (denke|denk) an (dich|euch), hochachtung, verbleibe, verbleiben, i [.] (a|v) [.], im auftrag, gez [.], ppa [.]"""
POSTSCRIPT = "nachtrag"
IT_IS = "hier [ist|schreibt|spricht], ich bin's, von"
HERE = "hier"
MYSELF = "ich, das (war|ist)"

SENT_FROM = """[diese nachricht wurde] (von (meinem|meiner|unterwegs)|mit (der|dem|meinem)),
    gesendet (von|mit|über|aus|via), versendet (von|mit)"""
DEVICE = """iphone, ipad, android, ios, handy, smartphone, mobiltelefon, telefon, tablet, gerät, mail, app, gmail,
    outlook, galaxy, samsung, huawei, xiaomi, blackberry, windows, gmx, yahoo, proton, nokia, oppo, lg, sony, honor,
    redmi, fairphone, vivo, realme, moto"""
FOOTER = "outlook für (ios|android) [herunterladen|beziehen], holen sie sich outlook, von (unterwegs|outlook) gesendet"
SMALL_PRINT = """vertrauliche, (ist|sind) vertraulich, rechtlich geschützte,
    nicht der (richtige|beabsichtigte) (adressat|empfänger), irrtümlich erhalten, sitz der gesellschaft, amtsgericht,
    registergericht, handelsregister, virenfrei, externe (e-mail|mail), außerhalb (der|ihrer) organisation,
    bevor sie diese WORD (drucken|ausdrucken), unbefugte weitergabe, erhalten nicht (häufig|oft) e-mails"""

HOLD = """warte, wartet, halt, stopp, moment, sekunde, (doch|noch|lieber|bloß|bitte) nicht, auf [gar] keinen fall, ups,
    hoppla, quatsch, obwohl, wobei, eigentlich, (war|nur) [nur] [ein] [kleiner] (spaß|scherz|witz), [kleiner] scherz,
    vergiss, ignorier, ignoriere, streich, abbrechen, storno, kommando zurück, lass mich [kurz] (überlegen|nachdenken),
    ich meine, das sollte, das war (für|nicht|mein|meine|der|die|ein|nur), ich nehme (das|es) zurück, nimm das zurück,
    ich überlege, ich muss (erst|noch), äh, ähm, oder (NO_WORD|NOT|INSTEAD)"""
HEDGE = """nicht, nie, niemals, wenn, falls, sofern, oder, außer, es sei denn, vielleicht, eventuell, wahrscheinlich,
    (glaube|denke|glaub) ich, soll ich, nur (wenn|falls), erst wenn, sobald, an (deiner|eurer) stelle, morgen, später,
    angenommen, (stell dir|stellt euch) vor, wäre, hätte, unter der bedingung, (sagt|meint) (er|sie)"""
NOT = "nicht, niemals, außer, statt, auf [gar] keinen fall"
MISGIVING = """(ignorier|stornier|annullier|verwerf)+(|e|en|t), abbruch, falsch, falscher, falsche, vertan, versehen,
    entwurf, ungültig, (gilt|zählt|noch) nicht, nicht (beachten|werten|spielen|ausführen), kein zug,
    (nehm|nehme) (s|es|das|ich) zurück, zu früh END, abgeschickt, hosentasche, bestätige, laut gedacht, hypothetisch,
    theoretisch, ironie, streichen, überlege noch, (zug|antwort) (kommt|folgt), entschieden ist, noch gar nicht,
    zum beispiel, z . b"""
SAYS = "sagt, sagte, meint, empfiehlt, rät, laut"
WHAT_FOLLOWS = "folgendes, folgende, beispiel, empfiehlt"
BRAVADO = """warte (nur|ab), wartet (nur|ab), nicht (weinen|böse sein|ärgern|traurig sein|schlecht|mit mir),
    wenn (du kannst|ihr könnt), nicht (persönlich|übel) nehmen, warum nicht, tja, dann halt"""
REGRET = """[ich] meinte, (habe|hab) mich (vertan|vertippt|geirrt|verklickt|umentschieden), vertippt, aus versehen,
    versehentlich, (mein|ein) fehler, falsche (option|nummer|zahl), falscher zug, anders überlegt,
    kann ich [das] ändern, korrektur, wollte eigentlich, falsch (geklickt|getippt|gedrückt),
    das war (die|der) falsche"""
INSTEAD = "doch, lieber, statt, stattdessen, wollte"
OOPS = "ups, hoppla, huch, upsi, upps"
BUT = "aber"
CONCLUSION = "also, deshalb, darum, drum, daher"
THIS_IS = "es ist, dann halt, [na] (klar|logisch)"
SEQUEL = "bevor, solange, während"
ANOTHER = "andere, anderen, anderes"
THAT_ONE = """(mache|mach|nehme|nehm|nehmen|spiele|spiel) (ich|wir) (die|das|sie), wird (es|s) die, her damit,
    das ist _MINE, machen wir so"""
SUPPOSING = "ob, dass, geträumt, immer, sonst, normalerweise, fast, hätte, wäre, würde, könnte, sollte"
