"""French. `en.py` says what each symbol is for."""

PLEASE = """s'il (te|vous) plaît, stp, svp, s'te plaît, si possible, je (te|vous) prie,
    si (ça ne (te|vous) dérange pas|tu veux bien|vous voulez bien|c'est possible), s'il (te|vous) plait bien, steup,
    stplait, par pitié, si tu peux bien, je te prie,
    (steupl|stepl|siteupl|siltepl|silvoupl|sioupl|sivoupl)+(é|ait|ais|aît), stp stp, s [.] v [.] p [.],
    sil (te|vous) (plait|plais), s'il (te|vous) plais, please, pliz, plize, (veux-tu|voulez-vous) bien,
    (sois|soyez) (gentil|gentille|gentils|aimable) [de],
    si (ça (te|vous) va|vous permettez|tu permets|vous le voulez bien|tu le veux bien), je (t'|vous) en prie"""
FILLER = """alors, donc, maintenant, aujourd'hui, [pour] (cette fois|ce tour|ce coup) [ci], ce (soir|matin),
    pour (moi|nous|ma part), pour (mon tour|commencer|changer), de mon côté, encore [une fois], à nouveau,
    comme (d'habitude|d'hab|toujours), évidemment, sans (hésiter|hésitation|aucun doute), clairement, [tout] simplement,
    aussi, ensuite, décidément, avec plaisir, du coup, vite fait, tout de suite, sans surprise, icitte, à soir,
    pour le coup, ce coup-ci, cette fois-ci, sans réfléchir, hein, quoi, une fois,
    pour (ce tour-ci|cette manche|ce round|aujourd'hui|mon coup|bibi|mon pion|débuter|ouvrir), à ce tour [ci],
    cette manche, ce midi, cet après-midi, de nouveau, une fois de plus, comme (convenu|prévu|de coutume), pr moi, ajd,
    auj, dc, sans hésitations, sans l'ombre d'un doute, bien évidemment, par la présente, pour (le jeu|la partie),
    au fait, au pif"""
ON_BEHALF_OF = "pour, de la part (de|d'), au nom (de|d')"
INSIDE = "plutôt, finalement, [ce|cette] pauvre, (petite|petit), te"
PARTICLE = """moi, ben, bah, bien, juste, donc, là, ici, direct, directement, carrément, franchement, vraiment,
    tranquillement, gentiment, sagement, bravement, humblement, personnellement, perso, officiellement, naturellement,
    forcément, assurément, résolument, définitivement, volontiers, tout bonnement, tout de go,
    sans (crainte|trembler|détour|chichi), (ce|le) bon vieux, quant à moi, en ce qui me concerne, asteure, coudonc, tsé,
    là là, wesh, quand même"""
OPENER = """euh, heu, hum, ah, oh, oups, ouf, bon, ben, bah, [eh|et] (bien|ben), voyons [voir], dans ce cas, finalement,
    tiens, d'abord, moi, oh là là, ouh là, oula, houlà, aïe, zut, mince, flûte, oupsi, eh, hé, ha,
    bon (ben|bah|alors|allez), alors (voilà|voyons), ah (oui|bon), hmm, mmh, ok donc, bon bon, eh bé, bé, boudu,
    allez bon, (c'est|déjà) à moi, à mon tour, me (voilà|voici), dis donc"""
INTERJECTION = """allez [hop|zou|go], hop, zou, voilà, voili voilou, c'est parti, allons-y, on y va, en avant, bref,
    mdr, ptdr, tant pis, enfin, après [mûre|longue] réflexion, [bien] (noté|reçu), compris, c'est décidé, facile,
    bien sûr, et (voilà|hop|toc|zou|c'est tout|c'est parti), hop là, voilou, voilà voilà, vala, c'est tout, go [go],
    let's go, feu, roule ma poule, en voiture [simone], en route, banzaï, youpi, tadam, tada,
    c'est (noté|joué|dit|fait), adjugé [vendu], vendu, emballé c'est pesé, point final, hihi, héhé, lol, xd, jpp, aweye,
    enweye, envoye, tiguidou, c'est beau"""
AND = "et, pis, et pis, et de"
SO = "mais, [et] puis, et (ensuite|après)"
ASIDE = """parce (que|qu'), car, pcq, puisque, comme ça, histoire de, en espérant, j'espère, prends ça, attention,
    tiens toi, gare à, pour (bloquer|embêter|gêner|rattraper|passer|que|voir|rester), depuis,
    pour (endormir|brouiller|gagner|prendre|faire|avancer|vous|te|semer|surprendre|le (fun|plaisir|suspense)), vu que,
    afin (de|d'), rien que pour"""

NUMBER = """un {frail}, une {frail}; deux; trois; quatre; cinq; six; sept; huit; neuf; dix; onze; douze; treize;
    quatorze; quinze"""
MISHEARD = ""
ORDINAL = "premier, première; deuxième, second, seconde; troisième; quatrième; cinquième"
ORDINAL_ENDING = "er, re, ère, e, ème, ième, nd, nde, #"
LAST = "dernier, dernière"
MIDDLE = "du milieu"
PICK = """[[WILL] CHOOSE] (le|la) (un|une) {number=1} {named},
    [[WILL] CHOOSE] (celle|celui) du milieu {middle} {ordinal} {named}, c'est _NAMED pour moi {named}"""
ONE = "de la liste"
ONE_WITH = "(celle|THE OPTION) (en|avec|de|qui va en) _HAVING"
THE = "le, la, l', ta, ton"
A = "un, une, le, la, les, l', ma, mon, mes"
OPTION = "option, loption, opt [.], choix, proposition, suggestion, possibilité, solution, variante, coup, bouton"
NUMBER_SIGN = "numéro, num [.], n #, no #"
CLOCK = "à, vers, de, dans, avant, après, depuis, vous, nous, les, chambre, quai, voie"
IDIOM = """(ça va|quoi) (THE|OPTION), SWITCH quoi, oh non, pas refuser, BEGIN seconde PLEASE,
    reste dans (la partie|le jeu), COUNT (seconde|secondes), c'est quoi [A] (NEW|ANOTHER_GAME)"""
SEE = "voyons [voir]"
ANYWAY = "quand même, tout de même"
KISS = "[gros|grosse|grosses] (bisou|bisous|bise|bises)"
AGAIN = "encore, à nouveau, de nouveau"
ON_DAY_OF = "au, du, avant, après"
SLIPS = "option, numero, prends, choisis, bloque, avance, echange, perle"

SUBJECT = "je, j', on, nous, moi [COMMA] (je|j'), m'a, m'as, j'vas, chu, chuis, jvais, jvé, jv, nous autres [on]"
INTENT = """vais, va, allons, veux, voudrais, aimerais, souhaite, souhaiterais, préfère, décide de, choisis de,
    ai décidé de, dois, (pense|crois) que je vais, merci de, veuillez, veuille, prière de, m'en vais, vas,
    aimerais bien, voudrais bien, compte, tiens à, me décide à, (souhait|désir|décid)+(e|ons|erais) [de|d'], voulons,
    voudrions, aimerions, veut, me permets de, ai envie (de|d'), (vous|te) (prie|demande|remercie) (de|d'),
    merci (de|d') [bien vouloir], bien vouloir, m'en va, allez, opte pour, choisis d'"""
MAY_I = "est-ce que je peux, je peux, on peut, pourrais-je"
WOULD_YOU = "peux-tu, pourrais-tu, pouvez-vous, tu peux, pourriez-vous, vous pouvez, (tu pourrais|vous pourriez)"
CHOOSE = """prends, prend, prendre, prendrai, prendrais, prenons, choisis, choisi, choisit, choisir, choisissons, joue,
    jouer, tente, tenter, essaie, essaye, essayer, essayons, valide, valider, sélectionne, retiens, garde, confirme,
    fais, faire, veux, voudrais, aimerais, préfère, (opte|opter|optons|vote|me décide|penche) pour, vote,
    (pars|part|partir|partons|reste|mise) sur, (pars|part|partir|commence|continue|y vais|y va|allons-y) (avec|pour),
    (va|vais|go|ok|d'accord|c'est parti|partant|partante) pour, (ce|ça) sera, (ce|ça) va être,
    (mets|donne|mettez|donnez) moi, ai (choisi|opté pour), dis, disons, (pense|crois) que je (prends|choisis),
    choisirai, jouerais, opterai pour, partons pour, me lance (avec|sur), on y va (avec|pour), prenez, mets,
    optons pour, j'y vais avec, m'en vais (avec|pour), vas (prendre|y aller avec), y aller avec, aller avec,
    prendrais bien, me rabats sur, jette mon dévolu sur, craque pour, tranche pour, coche, inscris-moi pour,
    fonce (sur|avec), me (prends|fais), pioche, ce sera donc, on dit, on va dire, (prends|prenez|mets|mettez|donne|
    donnez|inscris|inscrivez|fais|faites|compte|comptez|note|notez|marque|marquez|file|filez|balance|envoie|envoyez|
    colle) (moi|nous) [pour|sur|à|avec|en],
    (tu me|vous me) (mets|mettez|notes|notez|donnes|donnez|inscris|inscrivez) [pour|sur], (prendra|prendrons|choisissez|
    choisirons|retenez|retenons|retiendrai|retient|veut|voulons|voudrions|aimerions|ferai|faisons|inscrire|mettre|
    mettons|mettez|pren|prd|prens|prands), (opt|vot|pench|craqu|tranch|sign|fonc|mis|pari|rest|continu|commenc|démarr|
    enchaîn|embarqu|tent)+(e|ez|er|ons|erai) (pour|sur|avec),
    [me|nous|se] (lance|lançons|lancer|décide|décidons|rabats|oriente|dirige|positionne|prononce) (pour|sur|avec|vers),
    (pars|part|partons|partez|partir|partirai|allons|allons-y|irai|vais y aller|va y aller|y vais|y aller|vas-y|allez-y|
    allez|c'est bon|banco|feu|en avant|en route|allez go) (pour|sur|avec),
    (tente|tenter|tentons) (ma|notre|la) chance avec, (tente|tenter|tentons) le coup avec,
    (ai|avons) (choisi|retenu|sélectionné|opté pour|décidé de (jouer|prendre)), (ça|ce) (sera|va être) (pour|donc),
    (jou|tent|valid|sélectionn)+(ez|ons|erai|erons), jprends, jprend, jchoisis, jjoue, jtente,
    (jpars|jvais) (sur|pour|avec), moi c'est, (réponds|réplique|riposte|contre) (avec|par)"""
NOTE = """(jou|tent|valid|sélectionn|confirm|gard|coch|pioch|not|marqu|enregistr|demand|souhait|désir|préfèr|essay|
    risqu|os|adopt|réserv|effectu|exécut|appliqu|annonc|command|pogn|chop|test)+(e|es|ez|er|ons|erai|erons) [moi|
    nous]"""
CHOOSE_LAST = "que je (prends|choisis|joue|veux), je (prends|choisis|joue|valide), on (prend|joue|valide)"
_MINE = "mon (choix|coup|tour|vote|dernier mot) [final], ma (réponse|décision) [finale]"
LABEL = """[voici|voilà] _MINE [est|c'est|sera|se porte sur|COMMA c'est], réponse [finale], pour moi [COMMA] c'est,
    (le|la) (coup|choix|tour|réponse) (de|d') WRITER [est],
    _MINE (va (à|vers|pour)|s'arrête sur|du jour [est]|se porte vers),
    (ci-dessous|ci-joint|je (vous|te) (transmets|envoie|donne)) _MINE,
    (option|choix) (retenue|retenu|choisie|choisi) [est],
    (l'|le|la) OPTION que (je|j') (choisis|prends|joue|retiens) (est|c'est), (coup|décision|vote) :"""
CHOSEN = """me (va|convient) [bien|très bien|parfaitement], [COMMA] ça me (va|convient), ira [très] bien,
    fera l'affaire, (est|c'est) (_MINE|parfait|parfaite|bon), me (semble|paraît) (bien|parfait|parfaite), ce sera,
    validé, validée, COMMA c'est _MINE"""
OPINION = """(est|semble|me semble|a l'air|serait) [la|le] (mieux|meilleure|meilleur|plus sûre|pas mal),
    me (plaît|tente) [bien]"""
COMMITMENT = "je (la|le) (prends|joue)"

MOVE = """vais, va, aller, allons, avance, avancer, avançons,
    [me] (déplace|déplacer|place|placer|mets|mettre|rends|pose|dirige), bouge, bouger, file, filer, fonce, saute, passe,
    passer, monte, monter, pars, cours, marche, roule, déplacement, direction, (déplace|mets|avance|place) moi,
    me téléporte, bondis, trotte, glisse, rejoins, atterris, arrive, m'avance, m'installe, me positionne, m'en vais,
    cap, placez-moi, mettez-moi, déplacez-moi, avancez-moi, [me|m'|se|s'|nous] (avanc|déplac|boug|fil|fonc|saut|pass|
    mont|march|roul|gliss|grimp|trac|plac|pos|install|positionn|dirig|faufil|décal|cal|gar|élanc)+(e|ez|er|ons|erai),
    irai, part, partons, se (rend|met), (mouvement|destination|position|arrivée) :, vai"""
CARRY = "mets, mettre, place, placer, pose, amène, emmène"
SELF = "moi, [mon|le] (pion|jeton), ma (pièce|voiture)"
ONWARD = "en avant, tout droit"
TO = "en, à, au, sur, vers, (jusqu'|jusque) (en|à|au|sur), dans, par"
ON = "en, sur, à, dans"
FROM = "de, du, depuis, à partir (de|du|d'), dès"
BY = "de, d'"
WITH = "avec"
STEPS = "case, cases, pas, places"
SQUARE_WORD = "case, position"
START = "[case] départ, début, start"
PLANE = "avion, plane"
RAMP = "bretelle [de sortie], rampe, raccourci, sortie"
BOARD_THE_PLANE = "embarque"
FOR_THE_MOVE = ""
MOVE_LAST = ""
AFTER = ""

OBSTRUCT = """en bloquant, blocage, (bloqu|obstru|barr|ferm|bouch|condamn|verrouill|barricad)+(e|ez|er|ons|erai),
    en (obstruant|barrant|fermant), jbloque"""
BEAD = """perle, bille, obstacle, barrage, barrière, blocage, bloc, caillou, pierre, plot, obstruction, pion de blocage,
    perlouze, boule, jeton de blocage, bouchon, barricade, pastille, petite perle, obstacles"""
PUT = """pose, poser, posons, mets, met, mettre, place, placer, dépose, déposer, laisse, colle, ajoute,
    en (posant|mettant|plaçant), posez, mettez, placez, plante, balance, lâche, installe, glisse, cale, fous,
    [te|vous] (pos|plac|dépos|laiss|coll|ajout|plant|install|gliss|cal|lâch|largu|flanqu|positionn)+(e|ez|er|ons|erai),
    mettons, mettrai, en (laissant|déposant)"""
GOES = "va, ira, posée, placée"
OBSTRUCT_LAST = "pour (la|le|l') BEAD"
PUT_LAST = ""

HINDER = """gêne, gêner, freine, freiner, (fais|fait|faire) reculer, recule, reculer, repousse, repousser, pousse,
    pousser, ralentis, ralentir, entrave, entraver, retarde, retarder, embête, bouscule"""
SHIFT = """renvoie, renvoyer, envoie, envoyer, ramène, ramener, remets, mets, mettre, déplace, déplacer, place,
    retourne, repart, va"""
BACK = "en arrière"
FARTHEST = "le plus loin possible, au maximum"
PERSONAL_A = "le pion (de|d')"
TOKEN_OF = ""
HINDER_LAST = ""

SWITCH = """échange, échanger, échangeons, permute, permuter, change, changer, intervertis, inverse, switche,
    fais l'échange"""
PLACES = "(de|ma|nos|la) (place|places|position|positions), mon pion"
SWAP = """[WILL] (prends|pique) la place (de|d') other=NAME {card=switch},
    [WILL] (prends ta place|SWITCH [PLACES] avec toi) {card=switch},
    (évidemment|bien sûr) que WILL SWITCH [PLACES] [WITH _PARTNER]"""
LEADER = "(le|la) (premier|première|leader) {rank=first}, (le|la) (dernier|dernière) {rank=last}"
SWITCH_LAST = ""
STAY = """(reste|rester|restons) [ici|là|sur place|[là] où je suis|à ma place|en place|sur ma case],
    (garde|garder) ma (place|position|case), [ne] (bouge|change) pas [de place], [n'] échange pas, pas d'échange,
    ne pas (échanger|bouger), [ne] (veux|souhaite|vais) pas échanger, préfère ne pas échanger, refuse l'échange"""

MONTH = """janvier, janv; février, févr, fév; mars; avril, avr; mai; juin; juillet, juil; août; septembre, sept;
    octobre, oct; novembre, nov; décembre, déc"""
WEEKDAY = "lundi; mardi; mercredi; jeudi; vendredi; samedi; dimanche"
NEAR_DAY = "aujourd'hui, ce soir; demain; après-demain"
_DAY = "[weekday=WEEKDAY [COMMA]] [ON_DAY] DAY_FIRST [.]"
ON_DAY = "le, ce"
NEXT = "prochain, prochaine"
ON_THE_DAY = "le"
NOW = "maintenant"
IN = "dans"
OF = "de"
FOR = "pendant, pour, durant"
UNTIL = "(jusqu'|jusque) (à|au), jusqua, jusquau, au, à"
INCLUSIVE = "inclus"
A_SINGLE = "un, une"
MINUTES = "minute, minutes, min"
HOURS = "heure, heures, h"
DAYS = "jour, jours, j"
WEEKS = "semaine, semaines"
LENGTH = "une quinzaine [de jours] {days=15}, un mois {days=30}"
I_AM = "[je] (suis|serai|pars|vais être), (on est|on sera|on part), nous (sommes|serons|partons), je"
AWAY = """absent, absente, absents, absence, m'absente, en (vacances|congé|congés|voyage|déplacement), indisponible,
    [ne] (suis|serai) pas là, pas là, [ne] (peux|pourrai) pas jouer"""
AWAY_LAST = "d'absence"

NEW = "nouvelle [partie], nouveau [jeu], autre partie"
GAME = "partie"
ANOTHER_GAME = "revanche, autre partie, on (rejoue|remet ça|en refait une), rejouer, encore une partie"
PLAY_LAST = ""
AGAINST = "contre, vs"
BOT = "bot, bots, robot, robots, ordinateur, ordi"
AT = ""
NO_DEADLINE = "(sans|pas de) (délai|limite [de temps]|date limite)"
DEADLINE = "délai, limite, de délai"
PER_TURN = "(par|pour chaque) (tour|coup)"
CALLED = "appelée, appelé, nommée, nommé"
ON_BOARD = "sur"
BOARD_WORD = "plateau"

WANT = """(MAY_I|puis-je) [voir|avoir|faire|lancer],
    (je (veux|voudrais|demande|réclame)|j'aimerais) [voir|avoir|faire|savoir|lancer],
    (montre|envoie|donne|dis|rappelle|renvoie) moi, WOULD_YOU (me (montrer|donner|dire|rappeler|renvoyer)|m'envoyer),
    voir, on (fait|se fait|lance), faisons, (quel|quelle) est, (quels|quelles) sont, c'est quoi, où est, qui veut,
    (partants|partant|partante) pour"""
SHOW_LAST = ""
BOARD = "plateau, options"
LOG = """journal, historique, que s'est-il passé, qu'est-ce (qui s'est passé|que j'ai raté), qui m'a (bloqué|bloquée),
    mon coup est passé"""
RULES = "(règles|règle) [du jeu], comment (on gagne|gagner)"
HELP = """aide [moi], à l'aide, commandes, comment (on joue|jouer|je joue|ça marche|répondre),
    que (dois-je|faut-il) faire, je fais quoi"""
EXPORT = "export, exporter"
REPLAY = "rediffusion, revoir la partie"
AUDIT = "audit, vérifier, vérification"
PLACES_QUESTION = """positions, qui (gagne|mène|joue|est (en tête|devant|premier|dernier|en train de gagner)),
    où (suis-je|je suis|en suis-je|j'en suis|en est-on), (je suis|j'en suis|on en est) où,
    [c'est] à qui [le tour|de jouer], à qui est-ce le tour, (c'est|est-ce) (à moi [de jouer]|mon tour), on attend qui,
    [le] score, qui a gagné, la partie est (finie|terminée), qui d'autre joue, où en est la partie"""
DEADLINE_QUESTION = """[le|mon] délai, [la] date limite, (combien de (temps|jours) (ai-je|j'ai|me reste-t-il|reste-t-il|
    il me reste|est-ce que j'ai)| (j'ai|il me reste) combien de (temps|jours)|j'ai jusqu'à quand|jusqu'à quand (ai-je|
    j'ai)) [pour (jouer|répondre)], jusqu'à quand (puis-je|je peux) (jouer|répondre), (y a-t-il|il y a) un délai"""
RULE_WORD = "gêner, bloquer, reculer, le droit, permis, autorisé, diagonale, carte, cartes, aéroport, perles, même case"
HOW = """comment, à quoi, que (fait|font|se passe|veut), qu'est-ce, c'est quoi, est-ce (que|qu'), peut-on, puis-je,
    (on|je) (peut|peux), pourquoi, faut-il, explique, je ne comprends pas"""
GAMES = "parties"
STANDINGS = "classement"
SEASON = "saison, (quelle|à quelle) (ronde|manche) (est-ce|sommes-nous|en est-on)"
PREVIEW = "aperçu [de|du], prévisualiser, prévisualise, simuler, simule"
_THE_MOVE = "(mon|le|ce) [dernier] (coup|tour)"
UNDO = "annuler [_THE_MOVE], (annule|reprendre|reprends) _THE_MOVE, revenir en arrière"
ALLOWED = "(il|elle|NAME) peut, pour"
TURN_WORD = "tour, coup"
_AUTOPILOT = "[le] (pilote (automatique|auto)|autopilote)"
AUTOPILOT_ON = "(active|activer|mets|mettre) _AUTOPILOT, _AUTOPILOT (oui|on|activé)"
AUTOPILOT_OFF = "(désactive|désactiver|coupe|couper|enlève) _AUTOPILOT, _AUTOPILOT (non|off|désactivé)"
QUIET_ON = "[mode] (silence|silencieux) (oui|on|activé), (active|activer) [le] [mode] (silence|silencieux)"
QUIET_OFF = "[mode] (silence|silencieux) (non|off|désactivé), (désactive|désactiver) [le] [mode] (silence|silencieux)"
NUDGE = "relancer, relance"
ASK_FIRST = "(demande [moi]|demander) (d'abord|avant)"
RETURN = "[de] retour"
I_AM_BACK = "[je] suis (de retour|rentré|rentrée|revenu|revenue), me revoilà"
RESIGN = "abandonner"
_MAIL = "[de|des|d'|ces|les|vos|tes|tous ces] (mails|mail|e-mails|courriels|messages)"
STOP = "désabonner, désabonnement, désinscription, désinscrire"
UNSUBSCRIBE = "me (désabonner|désinscrire|désabonne), (désabonne|désabonnez|désinscris|désinscrivez) moi"
START_MAIL = "[me] réabonner, réabonnement"
TELL = "transmettre, transmets, dis-leur, le jouer et transmettre mon message"
ALWAYS = "toujours"
SET = "[change|changer|mets] [mon|ma|le|la|l'|de|d'] [nouvelle|nouveau], quel est mon"
IS = "est, c'est"
TIME_ZONE = "fuseau [horaire]"
LANGUAGE = "langue"
WRITE_IN = "[(écris|écrivez|parle) moi|passe|passer] en"
LANGUAGE_NAME = "anglais {=en}, espagnol {=es}, allemand {=de}, français {=fr}"
MY_ADDRESS = "adresse [mail|e-mail]"
JOIN = "rejoindre"
NAME_WORD = "nom"
CALL_ME = "(appelle|appelez) moi, je m'appelle, mon (nom|prénom) (est|c'est), moi c'est"
SAY = "(dis|dire) [à (tous|la table)], à tous"
HOST = "[l'envoyer|envoie-le] [seulement|juste] [à l'|pour l'] (hôte|organisateur|organisatrice)"

NO_MORE_MAIL = """(arrête|arrêtez|arrêter|cesse|cessez|cesser) (de (m'envoyer [_MAIL|ça]|m'écrire)|_MAIL),
    ne (m'envoie|m'envoyez|m'écris|m'écrivez) plus [_MAIL|rien|ça], [ne] (veux|souhaite) plus [recevoir] _MAIL,
    ne plus (m'envoyer|recevoir) _MAIL, (retire|retirez|enlève|enlevez) moi de (la|cette) liste,
    (laisse|laissez) moi tranquille, arrête, arrêtez, comment se désabonner"""
GIVE_UP = """abandonne [la partie], déclare forfait, me retire, j'arrête [de jouer|la partie],
    (quitte|quitter) (la partie|le jeu), [ne] (veux|souhaite) plus (jouer|continuer),
    (veux|voudrais) (abandonner|arrêter [de jouer]), (retire|retirez|sors) moi (de la partie|du jeu)"""
PAUSE = """pause, (faire|fais|prendre|prends|besoin d'|ai besoin d') une pause, mettre [la partie|le jeu] en pause,
    (serai|suis) (absent|absente) (quelques jours|un moment), pars en vacances, absent, absente, absence"""

YES_WORD = "oui"
AGREE = "accepter, j'accepte"
REFUSE = "refuser, je refuse"
YES_BUTTON = "je joue, transférer mes places, jouer ce coup, m'écrire ici, reprendre les mails, accepter l'annulation"
NO_BUTTON = "l'ignorer, les garder ici, continuer"
YES_PHRASE = """si {apart}, ouais, ouep, ouaip, [je suis] d'accord, d'acc, dac, bien (sûr|entendu), volontiers,
    avec plaisir, évidemment, absolument, tout à fait, exactement, exact, c'est [bien] (ça|cela|moi),
    c'était [bien] moi, je (confirme|valide|veux bien), vas-y, allez-y, ça (marche|roule), (ça|cela) me (va|convient),
    (pas de|aucun|sans) (problème|souci|soucis|pb), ça ne me (dérange|gêne) pas, c'est (bon|ok) [pour moi], ok pour moi,
    [je suis] (partant|partante), j'en suis, (compte|comptez) sur moi, pourquoi pas {closing}, carrément, banco,
    accordé, (joue|jouez) (le|la|ça), (je participe|je suis de la partie|ça me tente) {asked=invitation},
    j'accepte l'invitation, avec grand plaisir, (aucune|pas d') objection, je n'y vois (pas d'|aucun) inconvénient,
    (on annule|annule) {asked=vote}, c'est [bien] celle-là {asked=confirmation}"""
MILD_YES = "[très] bien, parfait, super, entendu, nickel, top, génial, oki"
NO_WORD = "non, nan"
NO_PHRASE = """(pas|hors de) question, (certainement|sûrement|absolument|surtout) pas, jamais [de la vie],
    pas (cette fois [ci]|pour moi|d'accord|moi|du tout), je [ne] (suis pas d'accord|peux pas|veux pas|préfère pas),
    je (m'y oppose|suis contre|passe [mon tour]), sans moi, une (autre|prochaine) fois,
    (ce n'est|ce n'était|c'est|c'était) pas moi, refusé, et puis quoi encore, bien sûr que non,
    (ce sera sans moi|je ne suis pas disponible|une (autre|prochaine) fois peut-être) {asked=invitation},
    (pas encore|attends|attendez|annule|annuler|ce n'est pas ça) {asked=confirmation}"""

FOLK = """[mon|ma|mes] (chéri|chérie|chéris|amour|cœur|puce|grand|grande|vieux|ami|amie|amis|papa|maman|papi|papy|mamie|
    mamy|pépé|mémé|tonton|tata|tatie|frérot|chef), les (amis|gars|filles|copains|enfants|loulous), tout le monde, [mon|
    ma|mes] (chou|choupette|loulou|louloute|lapin|biche|poulet|poulette|poussin|trésor|cocotte|coco|belle|beau|fiston|
    fille|fils|frangin|frangine|sœurette|cousin|cousine|cousins|pote|potes|poto|gars|mec|meuf|chum|gang|mémère|pépère|
    mamita|mamou|papou|mamounette|papounet|grand-maman|grand-papa|grand-mère|grand-père|parrain|marraine|tante|oncle|
    monsieur|madame|chéries|chers|camarades|amies|loulous|cocos), la (gang|famille|compagnie|team|tribu|troupe|smala),
    les (cocos|potes|copines|cousins|jeunes|petits|loups|zamis), (ami|copain|copine|cousin|cousine|frangin|frangine|
    pote|poto|loulou|louloute|chéri|chérie|amour|enfant|fille|garçon|gamin|gamine|chaton|lapin|poussin|poulet|poulette|
    trésor|ange|biquet|biquette|bichon|bichette|canard|caille|minou|minette|doudou|bébé|frère|frérot|sœur|voisin|
    voisine|collègue|camarade|filleul|filleule|nièce|pitchoun|pitchoune|chum|coco|cocotte|puce|loup|champion|
    championne)+(|s), choux, neveu, neveux, nounou, mamoune, mamouchka, mamé, papé, mémère, pépère, bonne-maman,
    bon-papa, mamy, manou, matante, mononcle, tantine, mère, père, m'man, p'pa, reuf, frr, frero, khey, messieurs,
    mesdames, m'sieur, m'dame, capitaine, patron, l'ami, tlm, tout l'monde,
    la (bande|clique|fine équipe|mif|miff|tablée)"""
FOND = """mon, ma, mes, ton, ta, tes, votre, vos, notre, nos,
    (cher|chèr|petit|grand|joli|adoré|chéri|préféré|dévoué|aimé|gentil)+(|e|s|es), p'tit, p'tite, p'tits, ti, vieux,
    vieille, beau, beaux, belle, belles, brave, braves, tendre, doux, douce, d'amour, bien-aimé, bien-aimée"""
TO_WHOM = "à"
CROWD = """tous [et (à toutes|toutes)|les deux], toutes [et (à tous|tous)], toi, vous [deux|2|tous],
    la (famille|compagnie|team), l'équipe, bot, chacun, chacune, vous autres,
    les (joueurs|amis|autres|deux|miens|tiens|vôtres), joueurs, adversaires, gens, les gens, cie, compagnie, équipe"""
HELLO = """bonjour, bonsoir, salut, coucou, cc, slt, bjr, re, hello, wesh, cher, chère, chers, chères, [comment] ça va,
    comment (vas-tu|allez-vous), j'espère que (tu vas|vous allez [tous]|tout va|ça va|tout le monde va) bien,
    bien le bonjour, rebonjour, kikou, yo, bon matin, allô, hey, allô allô, bon (matin|après-midi), salut salut,
    saluuut, demat, adishatz, salam, salutos, hello hello, yop, plop, coucou coucou, bonjour bonjour, bien le bonsoir,
    madame [COMMA] monsieur, mesdames [COMMA] messieurs, quoi de neuf, comment (va|allez vous tous|tu vas|vous allez),
    me revoici, bonjourno, bjour, bsr, bonswar, salu, salutations à tous, slu, lut, kikoo, koukou, couc, ccou, hellow,
    hé ho, ohé, holà, yop yop, yoyo, wsh, re-bonjour, re-coucou, rebonsoir, resalut, bon (réveil|lundi matin), adiou,
    ia orana, bonzour, ça (va bien|gaze|boume|baigne|farte), cv, sa va,
    comment (ça se passe|vont les enfants|allez-vous tous), vous allez bien, tu vas bien, tout va bien, la forme,
    c'est (encore|re) moi"""
THANK = """[un grand|grand|mille] (merci|mercis) [beaucoup|bien|d'avance|par avance|infiniment|bcp],
    je (te|vous) remercie, en (te|vous) remerciant, merci merci, cimer, mci,
    merci (bien bien|mille fois|à (toi|vous) [tous]|tout plein|encore), un gros merci, encore merci,
    avec (mes|tous mes) remerciements, mersi, c'est gentil, trugarez, d'avance merci, mrc, mrci, merki, mercii, marci,
    merciii, mici, thx, thanks, (remerci)+(e|ons|ant|ement|ements),
    (reconnaissant|reconnaissante|gratitude|reconnaissance), (c'est|t'es|tu es|vous êtes|très|trop|bien) (gentil|
    gentille|gentils|aimable|aimables|sympa|un amour|un ange|adorable), (ce|ça) serait (gentil|sympa|super|parfait),
    milesker, choukrane, mèsi, mercii"""
SORRY = """[je suis] [vraiment] (désolé|désolée|désolés|navré|navrée) [COMMA e COMMA], dsl,
    (excuse|excusez|pardonne|pardonnez) [moi], [toutes] mes excuses, je m'excuse, (mille|plates) excuses,
    (veuillez|veuille) m'excuser, oups pardon, déso, s'cuse, scuse, scusez, s'cusez, pardon pardon, désolé désolé,
    mea culpa, sorry, confus, confuse, (vraiment|sincèrement) (navré|navrée), toutes mes confuses,
    je suis (confus|confuse), (pardon|excuse)+(|s), (désol|navr)+(é|ée|és|ées), dézo, dsl dsl, dslé, dslée,
    (excus|pardonn)+(e|ez) (moi|nous), (je|on) (m'|s') excuse,
    (je vous|je te) (prie de m'excuser|demande pardon|présente mes excuses), m'excuse, scuzez, scuse-moi, honte à moi"""
WHAT_FOR = """(pour|de|du) [le|la|l'|ce|cette|mon|ma] [petit|long|longue|gros] (retard|attente|délai|lenteur|réponse
    tardive|silence), (mon|le|ce) retard, (pour|de) (le|la|l'|ta|votre|ton) (rappel|relance|patience|message|mail|
    invitation|partie|aide|organisation|jeu), du rappel, pour tout,
    d'avoir (attendu|tardé|patienté|organisé|mis [autant|tant|si] [de] (temps|longtemps)),
    de (vous|t') avoir fait attendre, de répondre [si|aussi] tard"""
CONGRATULATION = "félicitations, bravo, (bon|joyeux) anniversaire"
BECAUSE_OF = "pour, de, du, d'"
FROM_PLACE = "de, depuis, du, d'"
HOPE = "[j'] espère, en espérant, (te|vous) souhaite, passez, portez-vous, passe (un|une)"
PURPOSE = "pour, de, du, dans, sur"
NICE = """bon, bonne, bons, bonnes, beau, bel, belle, beaux, belles, doux, douce, douces, joyeux, joyeuse, joyeuses,
    heureux, heureuse, merveilleux, merveilleuse,
    (excellent|agréable|superbe|magnifique|joli|paisible|reposant|chouette|splendide)+(|e|s|es), super, bn"""
OCCASION = """jour, journée, soirée, matinée, nuit, semaine, week-end, we, wk, fin, début, vacances, fêtes, année, noël,
    pâques, après-midi, aprèm, rentrée, reprise, repos, continuation, route, voyage, séjour, rêves, appétit, congés,
    réveillon, anniversaire, dodo, match"""
DELAY = """retard, retardataire, tard, tardive, tardif, tardivement, tardé, traîné, bourre, délai, lenteur, lent, lente,
    long, longue, longtemps, silence, absence, oubli, oublié, zappé, débordé, débordée, occupé, occupée, submergé,
    submergée, sous l'eau, contretemps, (l'|cette|longue) attente, fait (attendre|patienter|poireauter),
    si (tard|longtemps)"""
WELFARE = """bien, forme, santé, bonheur, joie, paix, soleil, courage, chance, pour le mieux, le meilleur, bises,
    bisous, amitiés, tendresse, vœux"""
SMALL_TALK = """je, j', me, m', te, t', tu, vous, nous, on, et, à, au, de, du, d', des, en, avec, pour, chez, que, qu',
    le, la, l', les, un, une, tout, toute, toutes, très, peu, beaucoup, encore, vraiment, aussi, fort, plein, suis,
    étais, ai, avais, as, avez, été, êtes, vas, va, allez, passez, portez, gros, grosse, bientôt, maison, monde,
    patience, réponse, chargée, folle, travail, boulot, déplacement, malade, complètement, partie, avance, mille,
    meilleurs, meilleures, nouvelle, énormes, énorme, pensées, amitié, affection, amour, cœur, famille, enfants, chacun,
    compréhension, rappel, relance, part, recevez, reçois, salutations, se passe, les autres, (avez|as|bien) passé, moi,
    toi, lui, leur, leurs, eux, y, se, s', ce, cet, cette, ces, qui, aux, dans, sur, par, depuis, chaque, tous, ses,
    son, sa, est, es, sont, sommes, ont, avons, avait, avoir, être, étant, soit, soyez, sois, vont, aille, porte,
    portent, passent, profitez, profite, trouve, trouvera, fais, fait, faisons, faites, prie, agréer, accepter,
    recevoir, veuillez, expression, assurance, sentiments, considération, (distingu|dévou|ensoleill)+(é|ée|és|ées),
    (cordial|amical|sincère|tendre|profond|immense|infini|plat|respectueus|chaleureus|affectueus)+(|e|s|es), cordiaux,
    amicaux, respectueux, chaleureux, affectueux, grosses, milliers, million, millions, tas, tonne, tonnes, tellement,
    tant, infiniment, sincèrement, chaleureusement, tendrement, totalement, terriblement, bcp, tt, ts, pr, ds, toujours,
    déjà, meilleur, meilleure, ici, là-bas, loin, partout, fond, bras, joues, chaud, pluie, neige, dieu, bénisse, foyer,
    proches, tribu, invitation, organisation, gentillesse, dérangement, désagrément, gêne, jeu, aujourd'hui, soir,
    matin, hiver, printemps, automne,
    (te|t'|vous) (envoi|souhait|embrass|aim|ador|salu|serr|adress|présent)+(e|ent|ons), ça va, votre attention"""
EXCUSE = """mieux vaut tard que jamais, en retard, j'avais [complètement] oublié, j'ai failli oublier,
    avec [un peu de|du] retard, je viens de voir"""
WELL_WISH = """bonne (chance|partie|année), bon (jeu|courage), bien joué, (beau|joli) coup, belle partie, bravo,
    que (le meilleur|la meilleure) gagne, à (toi|vous) [de jouer] {closing}, joyeux (noël|anniversaire), joyeuses fêtes,
    sans rancune, (amusez-vous|amuse-toi) bien, (deux|trois) bises, (bonne|bon) (merde|chance à tous|game), gl, bj,
    (à|a) (toi|vous|NAME) (de jouer|la main|le tour) {closing}, (à ton|à votre) tour {closing},
    au (suivant|tour de NAME) {closing}, félicitations, meilleurs vœux, prompt rétablissement,
    (je croise|croisons|on croise) les doigts, (profite|profitez) bien, (éclatez-vous|éclate-toi|régalez-vous) [bien],
    (que dieu|dieu) (te|vous) (bénisse|garde|protège), profite, profitez"""
FAREWELL = """[gros|grosses|grosse|des|plein de|mille] (bisous|bises|bise|bisou|biz|bizz) [de],
    [bien|très] (cordialement|amicalement|affectueusement), cdlt, cdt, amitiés, tendresse, bien à (toi|vous),
    [meilleures|sincères] salutations [distinguées], je (t'|vous) (embrasse|aime) [fort], au revoir, tchao, a &,
    à (bientôt|plus [tard]|demain|très vite|très bientôt|tout à l'heure|la prochaine|WEEKDAY|tantôt),
    (bonne|belle) (journée|soirée|nuit|semaine|fin de (journée|semaine)), bon (week-end|we|dimanche|après-midi),
    (prends soin de toi|prenez soin de vous), (ta|ton|votre) (maman|papa|mère|père|fille|fils|sœur|frère|mamie|papi),
    à (tout bientôt|plus dans le bus|la semaine prochaine|toute|tout de suite|vite|bientôt j'espère),
    bonne continuation, bien à vous tous, bsx, respectueusement, chaleureusement, sincèrement, tendrement,
    avec (toute mon affection|amour|tendresse), (on|je) (vous|t') embrasse [tous] [très] [fort], dormez bien, ciao ciao,
    salut, bav, gros becs, des becs, kenavo, adieu, adishatz, tchô, tchuss, à tout', à toute à l'heure, à la revoyure,
    à (tantôt|betôt|plus plus), à bientôt de (te|vous) (lire|voir), au plaisir [de (te|vous) (lire|voir|revoir)],
    bises à (tous|toi|vous), bisouxx, bibi, bibis, biz biz, bzh, gros câlin, mille baisers, tendres baisers,
    bien des choses, mes amitiés, toute mon (amitié|affection), amicales pensées, bien (sincèrement|chaleureusement),
    cordiales salutations, salutations cordiales,
    (veuillez agréer|recevez) mes [sincères|meilleures] salutations [distinguées], tout de bon,
    bonne (aprem|fin d'aprem|route|suite), bon (aprem|app|appétit|lundi|samedi|vendredi), portez-vous bien,
    porte-toi bien, fais de beaux rêves, jtm, cordialement vôtre, crdlt, crdt,
    (mamie|maman|papa|papi|papy) qui (t'|vous) (aime|embrasse),
    (bis|biz|bisou|bizou|bec|béc|bécot|poutou|câlin|baiser|bisouill|bizouill|smack)+(|s|e|es|x|ette|ettes|nours), zoubi,
    zoubis, bzou, bzx, bsous, bx, bizz bizz, kiss,
    (t'|vous) (embrasse|embrassons|embrassent|aime|aimons|adore|salue|serre), je (pense|penses) (à toi|à vous), pensées,
    affections, tendresses, amitié, salutations, salutation, sentiments, respects, hommages, cordial, cordialmt,
    cordialt, cdlmt, cdmt, bcdt, amicalmt, sltns, fraternellement, confraternellement, sportivement, ludiquement, jtd,
    jvm, jtaime, à (plus|pluche|plouche|tte|toute|tantôt|ce soir|la prochaine fois|un de ces (jours|quatre)|bien vite|
    tout vite|la revoyure|très très vite|bientot|binetôt|tchao|ciao|lundi prochain|dimanche prochain|samedi prochain|
    la semaine pro|vous lire|te lire), abientot, a tt, atte, bye [bye] [là], babaye, baille, tchô bonne, tchaw,
    arvi [pa], ciao, adessias, (prends|prenez) [bien] soin (de toi|de vous|d'vous),
    (fais|faites) attention à (toi|vous),
    (dors|dormez|repose-toi|reposez-vous|rentre|rentrez|couvre-toi|couvrez-vous) bien,
    (sois|soyez) (sage|sages|prudent|prudente|prudents), (bien|tout) à (toi|vous), signé"""
POSTSCRIPT = "post-scriptum"
IT_IS = "c'est, ici, de la part (de|d'), c'est moi"
HERE = "à l'appareil"
MYSELF = "je, j', c'était, c'est"

SENT_FROM = """(envoyé|envoyée) (de|depuis|avec|à partir|via|par|d'), (obtenir|obtenez|télécharger|téléchargez),
    provenance :"""
DEVICE = """iphone, ipad, android, ios, mobile, portable, téléphone, smartphone, tablette, appareil, application, mail,
    courrier, gmail, outlook, galaxy, samsung, huawei, xiaomi, blackberry, windows, orange, yahoo, proton, nokia, oppo,
    lg, sony, honor, redmi, fairphone, vivo, realme, moto"""
SMALL_PRINT = """(est|sont|informations|strictement) (confidentiel|confidentiels|confidentielles),
    (intention|usage) (exclusive|exclusif), pas le destinataire, (reçu|recevez) ce WORD par erreur, n'imprimez,
    avant d'imprimer, pièces jointes (sont|peuvent), sans virus, absence de virus, (mail|courriel|message) externe,
    extérieur de l'organisation, décline toute responsabilité, ne recevez pas souvent"""

HOLD = """attends, attendez, stop, minute, une (seconde|minute), un (instant|moment),
    pas (encore|question|tout de suite), surtout pas, oups, en fait, finalement, quoique,
    je (plaisante|rigole|blague|réfléchis), (c'est|c'était) une blague, laisse tomber, laisse-moi réfléchir, oublie,
    annule, ignore, ne (joue|jouez|valide) pas, je veux dire, hors de question, jamais de la vie,
    [ça] c'était (pour|pas|une|mon|ma), ce n'était pas, c'est parti tout seul, je retire, je me rétracte, j'hésite, euh,
    heu, remarque, ou (NO_WORD|NOT|INSTEAD)"""
HEDGE = """si, ou, pas, jamais, sauf, à moins, à condition, peut-être, probablement, je (pense|crois), est-ce,
    seulement si, uniquement si, quand, dès que, à (ta|votre) place, demain, plus tard, supposons, mettons, admettons,
    [t'] (imagine|imagines|imaginez), [qu'] (il|elle) [me] dit"""
NOT = "pas, jamais, sauf, au lieu de, surtout pas"
MISGIVING = """(ignor|annul)+(e|ez|er), raté, brouillon, (tiens|tenez|tenir) pas compte,
    (compte|comptez|joue|jouez) (pas|rien), pas encore, pour (l'instant|le moment), trop (vite|tôt) END, patiente,
    patientez, je confirme, renvoie (autre|un autre), a glissé, poche, recompter, en fait, n'importe quoi, hypothèse,
    ironie, poisson d'avril, je réfléchis, pas (décidé|décidée), (coup|réponse) (demain|plus tard|à suivre),
    par exemple, p . ex"""
SAYS = "dit, conseille, suggère, propose, selon, d'après"
WHAT_FOLLOWS = "ceci, ce qui suit, exemple, conseille, suggère"
BRAVADO = """attends (un peu|de voir|que), pas de (pitié|quartier|cadeau|chance), pas (mal|si vite),
    si (tu (peux|oses)|vous pouvez), jamais deux sans trois, pas de WORD pour (toi|vous|NAME), pourquoi pas"""
REGRET = """je voulais [dire], je me suis (trompé|trompée|planté|plantée), [par|une|mon] erreur, faute de frappe,
    (mauvaise|mauvais) (option|numéro|choix|case), (j'ai changé|je change) d'avis, (je peux|puis-je) changer,
    rectification"""
INSTEAD = "plutôt, à la place, au lieu"
OOPS = "oups, oupsi, oops, zut, mince"
BUT = "mais"
CONCLUSION = "donc, alors, du coup, bref"
THIS_IS = "c'est, (évidemment|bien sûr) que"
SEQUEL = "avant, pendant, tant que, depuis"
ANOTHER = "autre, autres"
THAT_ONE = "je (la|le) (garde|choisis), c'est (elle|celle-là|ça) que je (prends|joue|fais), je fonce, c'est _MINE"
SUPPOSING = "que, chaque fois, rêvé, d'habitude, failli, allais, pensais, aurais"
