"""Spanish. `en.py` says what each symbol is for."""

PLEASE = """por favor, x fa, pf, plis, si (puede ser|es posible|eres tan amable), si no (te|os|les|le) importa,
    si no es (molestia|mucha molestia), cuando (puedas|podáis), hazme el favor, si (son|sois) tan amables, porfaa, anda,
    ande, porfita, por fa, por favorcito, si (me hace|me haces|hace) el favor, si se puede, de favor, sea tan amable,
    (porf|xf)+(a|i|is|as|avor), pofavó, pofa, porfiplis, plis plis, pliss, x favor, si (gustas|gusta|fuera tan amable|
    fueras tan amable|es tan amable|sos tan amable|le parece|te parece|os parece|les parece|me permiten|me lo permiten),
    (hágame|háganme|haceme|hacedme|haga|haz) el favor [de], (tenga|tengan|ten) la (bondad|amabilidad) de, favor de,
    (te|le|les|os) (ruego|pido|encargo)"""
FILLER = """pues, entonces, ahora, ya, hoy, esta (vez|ronda|jugada|tarde|noche|mañana), [en|para] este turno,
    (en|para|por) esta (vez|ronda|jugada|ocasión), para (mí|nosotros|mi turno|empezar|variar), por mi parte, de nuevo,
    otra vez, como siempre, sin duda [alguna], sin dudarlo, definitivamente, obviamente, claramente, simplemente,
    también, al final, finalmente, luego, después, mismo, nomás, con (gusto|mucho gusto), por (hoy|ahora), ahorita,
    ahora mismo, esta vuelta, por esta vez, po, pe, no más, rapidito, de una, sin más, de momento, de cabeza, al tiro,
    altiro, por mi lado, de mi parte, pa (mí|empezar|variar), para (hoy|esta vuelta|mi jugada|mi ficha|este movimiento),
    en (mi turno|esta mano|esta oportunidad|esta vuelta), este turno, nuevamente, una vez más, como de costumbre,
    ya mismo, ahoritita, hoy día, sin (dudar|dudas|titubear), desde luego, obvio, (en|para) (el juego|la partida),
    por cierto"""
ON_BEHALF_OF = "para, por, de parte de, en nombre de"
INSIDE = "yo, mejor, directamente, pobre [de], le, les, te, os"
PARTICLE = """yo, me, nos, mero, mera, merito, mismito, mismamente, pos, pue, ps, pss, che, pa mí, de verdad, de veras,
    de plano, de fijo, fijo, seguro, sin pensarlo, sin miedo, con (todo|ganas|confianza|fe|permiso|su permiso),
    directamente, directo, derechito, tranquilamente, humildemente, personalmente, oficialmente, decididamente,
    evidentemente, lógicamente, naturalmente, sencillamente, gustosamente, amablemente, aquí, acá, por (aquí|acá),
    nada más, ahí, ahora sí"""
OPENER = """mm, mmm, eh, em, ah, oh, ay, uy, uf, ups, bueno, a ver, veamos, en ese caso, pues nada, vaya, mira, oye,
    la verdad, primero, ajá, este, ehh, ey, uff, ufa, ayy, híjole, órale pues, bueno pues, buenoo, pues bien, pues mira,
    vamos a ver, aver, a ver a ver, ya pues, ya po, madre mía, dios mío, caramba, caray, ostras, jo, jolín, oigan,
    miren, bien pues, [ya] me toca, aquí estoy, ya (estoy aquí|llegué), con permiso"""
INTERJECTION = """venga [va], va, vamos [allá], allá (voy|vamos|va), ahí (va|voy), aquí (va|voy), hala, ala, ea, olé,
    en fin, listo, hecho, decidido, entendido, fácil, órale, ándale, che, y punto, por fin,
    tras (mucho pensar|pensarlo [mucho]), después de pensarlo [mucho|bien], por supuesto, dale que va, sale,
    sale y vale, ándele, hágale, vamos pues, ya está, arriba, aúpa, ea pues, hale, jeje, bacán, chévere, chido, guay,
    buenísimo, bárbaro, de lujo, [y] (listo|ya está|a correr|ya|sanseacabó), listo el pollo, eso es todo, es todo,
    he dicho, ahí (está|queda|les va|te va|lo tienen), aquí (está|tienen|tienes), vamo, vámonos, vamos con todo,
    a darle, al lío, al ataque, a por ello, adelante pues, dale pues, de una vez, recibido, enterado, enterada, anotado,
    joya, genial pues, tuanis, sale pues, va que va, yupi, wiii, epa, xd"""
AND = "y, e"
SO = "así que, pero, y (luego|después|entonces)"
ASIDE = """porque, pq, xq, que, ya que, a ver si, espero, ojalá, toma [ya], chúpate, prepárate, cuidado, te vas,
    para (que|bloquear|frenar|fastidiar|molestar|ganar|adelantar|ir|no), desde, pa (que|ganar|molestar), q, total,
    solo (para|por), por (fastidiar|molestar|probar|si acaso)"""

NUMBER = "uno; dos; tres; cuatro; cinco; seis; siete; ocho; nueve; diez; once; doce; trece; catorce; quince"
MISHEARD = ""
ORDINAL = "primera, primero, primer; segunda, segundo; tercera, tercero, tercer; cuarta, cuarto; quinta, quinto"
ORDINAL_ENDING = "[.] #, ra, ro, er, era, ero, da, do, nda, ta"
LAST = "última, último"
MIDDLE = "de en medio, del medio, de enmedio"
ONE = "de (la lista|ellas|las opciones)"
ONE_WITH = "(la|THE OPTION) (de|que va a) _HAVING"
THE = "la, el, tu"
A = "un, una, el, la, mi, mis, otra, otro, las, los"
OPTION = "opción, opc [.], op [.], option, opsión, alternativa, sugerencia, propuesta, jugada, posibilidad, botón"
NUMBER_SIGN = "número, núm [.], nro [.], n [.] #"
CLOCK = "las, los, a, de, hasta, desde, en, son, día, piso, puerta"
IDIOM = """qué tal (THE|OPTION), ya (elegí|he elegido), me (HINDER|SWITCH) NAME, tú (ORDINAL|LAST),
    vaya (ORDINAL|COUNT|cambio), a cambiarme END, ay no, ya (vale|está bien), vale ya, (elige|escoge) uno, año nuevo,
    me quedo en (la partida|el juego), SWITCH a (THE|COUNT), (salto|salta|saltar|saltamos) THE RAMP"""
SEE = "a ver, veamos"
ANYWAY = "igual, igualmente, de todos modos, de todas formas"
KISS = "[FOND] (beso|besos|besito|besitos|besazo|abrazo|abrazos|saludo|saludos)"
AGAIN = "otra vez, de nuevo"
ON_DAY_OF = "hasta, desde, en"
SLIPS = "opcion, numero, muevo, mover, bloqueo, bloquear, elijo, cambio"

SUBJECT = "yo, nosotros, nosotras"
INTENT = """[me] (voy|vamos) a, quiero, queremos, quisiera, (me|nos) gustaría, prefiero, deseo, he decidido, decido,
    tengo que, toca, me toca, creo que [me] voy a, (deseamos|desearía|querría|quisiéramos|decidimos|elijo|escojo|debo|
    procedo a|paso a|me dispongo a|he optado por|opto por|me decido a|vengo a|permítanme|permíteme|va a|quiere|
    decide)"""
MAY_I = "puedo, podría, podemos"
WOULD_YOU = "[me] (puedes|podrías|podéis|puede), [me] (podríais|pueden|podrían|podría)"
CHOOSE = """elijo, eligo, elegimos, elegir, elegiré, escojo, escogo, escogemos, escoger, cojo, cogemos, coger, cogeré,
    juego, juega, quiero, queremos, quisiera, prefiero, [me] pido, hago, hacer, haz, pruebo, probar, probaré, probemos,
    usar, pillo, confirmo, acepto, [me|nos] (quedo|quedamos|quedaré) con, quedarme con,
    [me|nos] (voy|vamos|iré) (con|a por|por), (ir|irme) (con|a por|por),
    (me (decido|decanto|inclino)|opto|optar|optaré|apuesto|apostar|voto|tiro|tirar|tiramos|decidirme) por, tiro con,
    voto, me (arriesgo|la juego|lanzo|animo) con, (sigo|empiezo|continúo|arranco) con, ponme, pon, dame, apúntame,
    anótame, me gustaría, que sea, será, va a ser, tiene que ser, he (elegido|escogido), me he decidido por,
    creo que (elijo|me quedo con|voy con|cojo), (venga|va|adelante|dale) con, a por, me (quedaría|iría) (con|por),
    elegiría, escogería, elegí, me late, me (apunto|tiro) a, le doy a, jugaría, pongo, me juego, optamos por,
    nos decidimos por, poneme, póngame, pónganme, deme, anótenme, apúntenme, mandame, marcame, jugame, juégame,
    me mando con, me tiro por, le entro a, le voy a, me aviento, voy a (ir|tirar) (con|por),
    vamos a (ir|tirar) (con|por), (ahí|allá) va, ahora (va|toca), toca, me quedaría con, me la juego por, le damos a,
    (dale|denme|dadme|ponedme|ponerme|darme|hazme|haceme|elige|escoge|coge|elegiremos|escogeremos|cogeremos|haré|
    hacemos|juguemos|pido|pedimos|preferimos|quisiéramos), [me|nos] (qued|arriesg|lanz|anim|arranc|tir|mand|avient|
    avent|apunt|anot)+(o|amos|aré|aremos|ar|arme|ame|enme|eme) (con|por|a|en|para),
    [me|nos] (opt|decant|inclin|vot|apost)+(o|amos|aré|aremos|ar|arme) por, (voy|vamos|iré|iremos|vámonos|vamo|vayamos|
    seguimos|seguiré|empezamos|comienzo|comenzamos|procedo|procedemos|salgo|salimos|juego|jugamos|pruebo|probamos|
    avanzo|ando) (con|por|x), (pruebo|probamos|probaré|probar) suerte con, me (la|lo) (juego|rifo) (a|con|por),
    (he|hemos) (elegido|escogido|seleccionado|optado por|decidido), (seleccioné|escogí|opté por|me decidí por),
    marchando, que vaya, (tom|jug|seleccion|agarr)+(o|amos|ar|aré|aremos), (respondo|contesto|contraataco) con"""
NOTE = """[me|nos] (tom|jug|seleccion|marc|agarr|us|confirm|apunt|anot|registr|pill|tir|regal|mand|ejecut|aplic|realiz|
    efectu|solicit|dese|reserv)+(o|a|amos|ar|aré|aremos|e|en|ad|ame|eme|enme|adme|anos|arme),
    [me] (juegu|marqu|apliqu|realic|pong|hag|elij|escoj|coj)+(e|en|a|an|ame|eme|enme|anme|amos),
    me (das|da|dan|pones|pone|ponen|ponéis|regalas|apuntas|anotas|marcas|juegas),
    (que vaya|va|sale|marchando|venga|vaya|sea|irá), con"""
CHOOSE_LAST = """elijo, escojo, quiero, (tomo|juego|cojo|prefiero|pido|marco|elegimos|escogemos) [yo],
    me (quedo|pido|llevo)"""
_MINE = "mi (elección|jugada|respuesta|opción|turno|movimiento|decisión|voto) [final|definitiva]"
LABEL = """[aquí (va|está|tienes)|ahí va] _MINE [es|será], respuesta [final], elección, la que (quiero|elijo) es,
    (la|el) (jugada|elección|respuesta|turno|movimiento) de WRITER [es],
    (la|mi) (opción|jugada) (elegida|escogida|seleccionada) [es], la (mía|elegida|ganadora) es, lo mío es, para mí es,
    (les|te|os) (mando|envío|paso|dejo) _MINE, _MINE (va a ser|va para|es para|de hoy es),
    (la|el) OPTION que (elijo|escojo|quiero|prefiero|tomo|juego) es, (jugada|movimiento|voto|selección|decisión) :"""
CHOSEN = """me (vale|sirve|va bien|parece (bien|perfecta|genial)|viene bien), (está|suena) bien, será, sea, es _MINE,
    es la (mía|buena|elegida|que (quiero|elijo)), elegida, confirmada, (está|es) (perfecta|perfecto|genial|buena|ok),
    va (bien|perfecta), va, COMMA [esa] es _MINE"""
OPINION = "(es|parece|me parece|sería) [la] (mejor|más segura|buena) [opción], me gusta [más]"
COMMITMENT = "(me quedo|voy|vamos) con (esa|ella), (elijo|cojo) esa"

MOVE = """[me] (muevo|voy|desplazo|pongo|coloco|planto|dirijo), mover, moverme, mueve, muéveme, movemos, moveré, ir,
    irme, iré, vamos, avanzo, avanzar, avanza, avanzamos, avanzaré, salto, saltar, corro, subo, subir, paso, pasar,
    llego, llegar, camino, tiro, llévame, ponme, movimiento, mov, sigo, entro, muévanme, moveme, mové, me corro,
    me paso, brinco, me muevo yo, adelanto, viajo, aterrizo, acabo, termino, caigo, me traslado, [me|nos] (avanz|
    desplaz|traslad|salt|pas|camin|brinc|lleg|ubic|coloc|situ|posicion|adelant|lanz|march|larg|escap|mud|instal|tir|
    mand)+(o|a|amos|ar|aré|arme|ame), (se mueve|va|nos movemos|nos vamos|muevan|mueva|muévame|movete|mueves|me mueves|
    me llevas|me pones|rumbo|directo|derecho), (destino|posición|avance) :, me quedo atrás,
    me (mueves|movéis|mueven|pones|ponéis|ponen) {request}"""
CARRY = "pongo, poner, pon, llevo, llevar, lleva, coloco, colocar, coloca"
SELF = "(mi|la) (ficha|pieza), (mi|el) (peón|coche|carro|auto), yo, ficha, peón, mi fichita"
ONWARD = "adelante, (hacia|para) (delante|adelante|arriba), recto"
TO = "a, al, hasta, hacia, para, por"
ON = "en, sobre"
FROM = "de, del, desde, a partir (de|del)"
BY = ""
WITH = "con"
STEPS = "casilla, casillas, paso, pasos, espacios, puestos, posiciones"
SQUARE_WORD = "casilla, posición, casillero, celda, cuadro"
START = "salida, inicio, principio, start"
PLANE = "avión, plane"
RAMP = "rampa [de salida], atajo, desvío"
BOARD_THE_PLANE = "[me] subo al avión, embarco"
FOR_THE_MOVE = ""
MOVE_LAST = ""
AFTER = "después de, tras"

OBSTRUCT = """obstruyo, obstruir, obstruye, obstruyendo, cierro, cerrar, corto,
    (bloque|tap|tranc|trab|atranc|tapon|obstaculiz)+(o|a|amos|ar|aré|e|en|ando|ame), obstruimos, obstruiré, cierra,
    cerramos, cerrando, blokeo, bloqeo"""
BEAD = """bolita, bola, cuenta, canica, abalorio, perla, obstáculo, bloqueo, barrera, piedra, bloque, obstrucción,
    una ficha [de bloqueo], ficha de bloqueo, abalorios, cuentita, piedrita, piedrecita, pelotita, perlita, traba, tope,
    valla, tapón, barricada, chapa, mostacilla, bolinche"""
PUT = """pongo, poner, pon, ponemos, poniendo, pondré, coloco, colocar, coloca, colocando, dejo, dejar, deja, planto,
    plantar, meto, suelto, sitúo, quiero, poné, póngame, ponme, pongan, tiro, echo, ubico, deposito, planta, mete,
    metiendo, dejando, [le|les|os|te|me] (dej|coloc|plant|ubic|ech|tir|clav|deposit|encaj)+(o|a|amos|ar|aré|ando|ame),
    ponga, pones, ponle, (le|les|te|os) (pongo|meto|ponemos)"""
GOES = "va, [la|lo] (pongo|coloco|dejo)"
OBSTRUCT_LAST = "para (la|el) BEAD"
PUT_LAST = ""

HINDER = """freno, frenar, frena, empujo, empujar, empuja, empujando, (hago|hacer|haz) retroceder, retrocedo,
    retroceder, retrocede, retraso, retrasar, retrasa, atraso, estorbo, estorbar, entorpezco, entorpecer, obstaculizo,
    obstaculizar, fastidio, fastidiar, molesto, molestar, perjudico, obstaculiza, entorpece, estorba, retrasando,
    frenando, haciendo retroceder"""
SHIFT = """mando, mandar, manda, mandando, envío, enviar, envía, muevo, mover, mueve, llevo, llevar, lleva, pongo,
    poner, pon, echo, echar, echa, devuelvo, devolver, devuelve, regreso, bajo, tiro, [se] va, vuelve"""
BACK = "[hacia|para|pa] atrás, patrás, de vuelta"
FARTHEST = "lo más (lejos|atrás) posible, todo lo posible"
PERSONAL_A = "a, al, la ficha de"
TOKEN_OF = ""
HINDER_LAST = ""
PUSH = "a hinder=NAME (lo|la|le) (SHIFT|HINDER) [_BACKWARDS]"

SWITCH = """[me] (cambio|intercambio), cambiar, cambiarme, cambia, cámbiame, intercambiar, intercambiarme, intercambia,
    cambiamos, permuto, hago el (cambio|intercambio)"""
PLACES = "[de|el|mi|la] (sitio|lugar|puesto|posición|casilla|ficha), posiciones, lugares, puestos, sitios"
LEADER = "el (primero|líder) {rank=first}, el último {rank=last}"
SWITCH_LAST = ""
SWAP = """[WILL] SWITCH [PLACES] por other=NAME, [le] SWITCH PLACES a other=NAME, me quedo con PLACES de other=NAME,
    [WILL] SWITCH [PLACES] (contigo|con vos) {card=switch},
    [pues] (claro|sí|por supuesto) que [le] SWITCH [PLACES] [WITH _PARTNER]"""
STAY = """(me (quedo|planto|mantengo)|quedarme|nos quedamos|permanezco) [aquí|quieto|quieta|igual|(donde|como) estoy|
    en mi (sitio|lugar|casilla|posición)], (mantengo|conservo) mi (sitio|lugar|posición), no [me] (cambio|intercambio),
    (no quiero|prefiero no) (cambiar|cambiarme|intercambiar), sin (cambio|cambios), no me muevo [de aquí],
    no voy a (cambiar|cambiarme), paso de cambiar, me quedo (quietecito|quietecita|quietito|quietita),
    sigo en mi (sitio|lugar|casilla)"""

MONTH = """enero, ene; febrero, feb; marzo, mar; abril, abr; mayo; junio, jun; julio, jul; agosto, ago;
    septiembre, setiembre, sep, sept; octubre, oct; noviembre, nov; diciembre, dic"""
WEEKDAY = "lunes; martes; miércoles; jueves; viernes; sábado; domingo"
NEAR_DAY = "hoy; mañana; pasado mañana"
_DAY = "[weekday=WEEKDAY [COMMA]] [ON_DAY] DAY_FIRST [.]"
ON_DAY = "el, este, [el] día"
NEXT = "próximo, próxima, que viene"
ON_THE_DAY = "el día"
NOW = "ahora"
IN = "dentro de"
OF = "de, del"
FOR = "durante, por, unos, los próximos"
UNTIL = "hasta, al, a"
INCLUSIVE = "incluido, inclusive"
A_SINGLE = "un, una"
MINUTES = "minuto, minutos, min"
HOURS = "hora, horas, h"
DAYS = "día, días, d"
WEEKS = "semana, semanas"
LENGTH = "una quincena {days=15}, un mes {days=30}"
I_AM = "estoy, estaré, estamos, estaremos, (voy|vamos) a estar, (me voy|nos vamos), salgo"
AWAY = """fuera [de (viaje|vacaciones|casa)], ausente, ausencia, de (vacaciones|viaje), me ausento, no (estoy|estaré),
    no (puedo|podré) jugar"""
AWAY_LAST = "fuera, ausente"

NEW = "nueva [partida], partida nueva, nuevo [juego], otra partida"
GAME = "partida"
ANOTHER_GAME = """revancha, otra (partida|ronda), jugar (otra [vez]|de nuevo), jugamos (otra [vez]|de nuevo),
    echamos otra"""
PLAY_LAST = ""
AGAINST = "contra, vs"
BOT = "bot, bots, robot, robots, ordenador, computadora, máquina, máquinas"
AT = ""
NO_DEADLINE = "sin (plazo|límite [de tiempo]|fecha límite)"
DEADLINE = "plazo, límite, de plazo"
PER_TURN = "(por|cada|para cada) (turno|jugada)"
CALLED = "llamada, llamado, que se llame"
ON_BOARD = "en"
BOARD_WORD = "tablero"

WANT = """(puedo|podría|podemos) [ver|tener|jugar|empezar|hacer],
    (quiero|quisiera|me gustaría|necesito) [ver|jugar|saber|empezar], muéstrame, enséñame, mándame, envíame, dame, dime,
    recuérdame, me (mandas|envías|enseñas|dices|recuerdas), ver,
    [me] (puedes|podrías) (mandar|enviar|enseñar|mostrar|decir), cuál es, cuáles son, dónde está, hacemos, jugamos,
    echamos, (os|te) apetece, qué tal, vamos con, pido, exijo, quién quiere"""
SHOW_LAST = ""
BOARD = "tablero, mapa, opciones"
LOG = """registro, historial, qué (pasó|ha pasado|me he perdido|me perdí), quién me (bloqueó|ha bloqueado),
    (llegó|ha llegado) mi jugada"""
RULES = "reglas [del juego], normas, cómo se gana"
HELP = """ayuda, ayúdame, comandos, instrucciones, cómo (se juega|juego|funciona [esto]|respondo),
    qué (hago|tengo que hacer)"""
EXPORT = "exportar"
REPLAY = "repetición"
AUDIT = "auditoría, auditar"
PLACES_QUESTION = """posiciones,
    quién (va (ganando|primero|primera|delante|último|en cabeza)|gana|está ganando|juega|sigue), dónde estoy,
    cómo (voy|vamos|va la partida), a quién le toca, de quién es el turno, me toca [a mí], es mi turno,
    a quién esperamos, en qué (puesto|posición|lugar) (voy|estoy), cuánto me falta, cuándo me toca,
    quién (ganó|ha ganado), [ya] (terminó|ha terminado|acabó) la partida, quién más juega"""
DEADLINE_QUESTION = """[el|mi] plazo, cuánto [tiempo] (tengo|me queda|queda) [para (jugar|mover|responder|contestar)],
    hasta cuándo (tengo|puedo) [tiempo] [para] [jugar|mover|responder],
    cuándo (acaba|termina|vence) (el|mi) (plazo|turno), hay (plazo|límite de tiempo), cuántos días (tengo|me quedan)"""
RULE_WORD = "regla, frenar, bloquear, permitido, permite, diagonal, atrás, carta, cartas, aeropuerto, misma casilla"
HOW = """cómo, qué (hace|hacen|pasa|significa|es|son), para qué, por qué no, se (puede|pueden), puedo, podemos, pueden,
    tengo que, hay que, cuándo, dónde, explícame, no entiendo"""
GAMES = "partidas, en qué partidas (estoy|juego)"
STANDINGS = "clasificación, ranking"
SEASON = "temporada, liga, (en qué ronda|qué ronda) (estamos|vamos|es)"
PREVIEW = "vista previa [de], previsualizar, previsualiza, simular, simula"
_THE_MOVE = "(mi|la|el) [última|último] (jugada|turno|movimiento), eso"
UNDO = "(deshacer|deshaz|deshago) [_THE_MOVE], deshacerlo, deshazlo, (anular|anula|anulo) _THE_MOVE"
ALLOWED = "[se] (puede|pueden|puedes), con"
TURN_WORD = "turno"
_AUTOPILOT = "[el] (piloto automático|autopiloto)"
AUTOPILOT_ON = "(activa|activar|pon|poner) _AUTOPILOT, _AUTOPILOT (sí|on|activado), que juegue (un|el) bot por mí"
AUTOPILOT_OFF = "(desactiva|desactivar|quita|quitar) _AUTOPILOT, _AUTOPILOT (no|off|desactivado)"
QUIET_ON = "[modo] silencio (sí|on|activado), (activa|activar) [el] [modo] silencio"
QUIET_OFF = "[modo] silencio (no|off|desactivado), (desactiva|desactivar) [el] [modo] silencio"
NUDGE = "avisar, recordar, [dar un] toque"
ASK_FIRST = "(pregunta|pregúntame|preguntar) (antes|primero)"
RETURN = "de vuelta"
I_AM_BACK = "he vuelto, estoy de vuelta, volví, he regresado, regresé"
RESIGN = "abandonar, rendirse"
_MAIL = "[más|estos|los|tus|todos los] (correos|mensajes|e-mails|mails|avisos)"
STOP = "baja"
UNSUBSCRIBE = "(darme|dame|darse|dadme|me doy) de baja, cancelar [la|mi] suscripción"
START_MAIL = "alta, (darme|dame) de alta, reanudar"
TELL = "díselo [a todos], cuéntaselo, contar, juégala y pasa mis palabras"
ALWAYS = "siempre"
SET = "[cambia|cambiar|pon|poner|actualiza] [mi|la|el] [nueva|nuevo], cuál es mi"
IS = "es"
TIME_ZONE = "zona horaria, huso horario"
LANGUAGE = "idioma, lengua"
WRITE_IN = "[escríbeme|escribe|háblame] en, (cambia|cambiar) (a|al)"
LANGUAGE_NAME = "inglés {=en}, (español|castellano) {=es}, alemán {=de}, francés {=fr}"
MY_ADDRESS = "dirección [de correo], correo"
JOIN = "unirme [a], unirse [a]"
NAME_WORD = "nombre"
CALL_ME = "llámame, llamadme, me llamo, mi nombre es"
SAY = "di, decir, dile a (la mesa|todos), diles"
HOST = "[enviarlo|envíalo] [solo] [al|a la|para (el|la)] (anfitrión|anfitriona|organizador|organizadora)"

NO_MORE_MAIL = """(deja|dejad|dejen|deje|para|parad|paren) de (enviarme|mandarme|enviar|mandar|escribirme) [_MAIL|esto],
    no me (envíes|mandes|escribas|enviéis|mandéis|envíen|manden) (_MAIL|más|esto|nada), no quiero [recibir] _MAIL,
    basta, parar, no más (correos|mensajes),
    (quítame|bórrame|sácame|quitadme|bórrenme|quítenme|sáquenme|borradme) de (la|esta) lista, déjame en paz,
    cómo me doy de baja"""
GIVE_UP = """me (rindo|retiro), abandono [la partida], lo dejo, renuncio, no quiero (jugar [más]|seguir [jugando]),
    (dejar|dejo|abandonar|salir de|salirme de|me salgo de|sácame de) (la|esta) partida, (dejar|dejo|abandonar) el juego,
    (salir|salirme|me salgo|sácame) del juego, quiero (rendirme|retirarme|dejarlo|abandonar|dejar de jugar)"""
PAUSE = """pausa, pausar [la partida], (necesito|quiero|hacer|tomarme|me tomo) (una pausa|un descanso),
    (estaré|estoy|voy a estar) fuera (unos días|un tiempo), me voy de (vacaciones|viaje), ausente, ausencia"""

YES_WORD = "sí {apart}"  # with no accent and a verb after it, it is "if"
AGREE = "acepto, aceptar"
REFUSE = "rechazo, rechazar"
YES_BUTTON = "traslada mis asientos, envíalos aquí, envíamelos"
NO_BUTTON = "ignóralo, déjalos aquí, sigamos"
YES_PHRASE = """sip, sep, claro [que sí], por supuesto [que sí], desde luego, [estoy] de acuerdo, adelante, dale,
    correcto, exacto, exactamente, eso es, eso, así es, esa [es], confirmo, confirmado, afirmativo, hazlo, juégala,
    cómo no, faltaría más, que sí, (no hay|sin|ningún) problema, no hay ningún problema, sin problemas, no pasa nada,
    no me importa, por mí (sí|bien|vale|adelante|perfecto), me parece (bien|perfecto|genial), está bien, me apunto,
    (cuenta|contad|cuenten) conmigo, apúntame, encantado, encantada, (fui|era|soy|he sido) yo, que (lo deshaga|deshaga),
    voto [que] sí, juégala, juégalo, [yo] no me (opongo|niego),
    ([yo] juego|quiero jugar|me encantaría|qué ganas) {asked=invitation}, acepto la invitación,
    por mí COMMA (sí|bien|vale|adelante|perfecto), por mí (no hay|sin) problema, no tengo inconveniente,
    (esa misma|eso quería decir) {asked=confirmation}"""
MILD_YES = "vale, [muy] bien, perfecto, genial, estupendo, okey, oki, okis"
NO_WORD = "no, nop, nel"
NO_PHRASE = """ni (hablar|de broma|de coña|loco|loca|pensarlo|en sueños), de (ninguna manera|eso nada), para nada,
    claro que no, que no, me (niego|opongo), no (estoy de acuerdo|acepto|quiero|me parece bien|lo hagas|hace falta),
    (mejor|esta vez|hoy|ahora|yo|por mí) no, prefiero que no, no (fui|era|soy|he sido) yo, no (cuentes|contéis) conmigo,
    [yo] paso, nunca, jamás, voto [que] no, otra vez será, no puedo {asked=invitation},
    no me (apunto|interesa) {asked=invitation}, [quizá|tal vez] la próxima [vez] {asked=invitation},
    ((todavía|aún|esa) no|espera|cancela|cancelar) {asked=confirmation}"""

FOLK = """[mi|la|el|tu] (cariño|cielo|amor|vida|hijo|hija|mijo|mija|papá|mamá|papi|mami|abuelo|abuela|abu|yaya|yayo|tío|
    tía|primo|prima|hermano|hermana|amigo|amiga|guapo|guapa|jefe|jefa|chicos|chicas|familia|gente|equipo|compañeros|
    amigos|peña), [mi|mis] (guapos|guapas|guapetón|guapetona|majo|maja|majos|bonita|bonito|corazón|tesoro|rey|reina|
    cari|nena|nene|niña|niño|chaval|chavales|tronco|colega|colegas|compa|compas|compadre|comadre|carnal|güey|wey|parce|
    parcero|pana|mae|pibe|pibes|boludo|viejo|vieja|flaco|flaca|gordi|hijito|hijita|mijito|mijita|abuelita|abuelito|mami|
    papito|mamita|tita|tito|cuñado|cuñada|sobri|primos|hermanos|hermanito|hermanita|amores|queridos|querido|querida|
    muchachos|muchachas|chiquillos|chiquis|señor|señora|señores|crack|máquina|campeón|socio|gente linda|familia linda),
    (mij|mijit|hij|hijit|niet|nietecit|sobrin|prim|primit|herman|hermanit|amig|amiguit|abuel|abuelit|tí|chic|niñ|
    muchach|chiquill|cuñad|compañer|vecin|ahijad|suegr|viej|viejit|gord|gordit|flac|chamac|cabr|chav|pelad|guap|maj|nen|
    chiquit)+(o|a|os|as), [la|el] (nona|nono|nonna|tata|yaya|abue|agüela|güeli|lita|lela|madrina|padrino|madre|padre|ma|
    pa|apá|amá|mamaíta|mamacita|jefa|jefita), cielito, cariños, corazones, tesoros, amorcito, bombón, princesa,
    príncipe, bebé, gurises, gurí, chiquilines, chamos, chamo, chama, cuates, cuate, banda, raza, plebes, maes, panas,
    parceros, causa, pata, weón, wn, mano, manito, bro, brother, loco, locos, chiques, amigues, maestro, profe, don,
    doña, caballeros, damas, señoras, jóvenes, tropa, pandilla, cuadrilla, grupo, people"""
FOND = """mi, mis, tu, tus, su, sus, vuestra, vuestro, nuestra, nuestro, (querid|lind|bonit|hermos|precios|bell|guap|
    adorad|amad|estimad|apreciad|viej|pequeñ|chiquit|buen|favorit|queridísim)+(o|a|os|as), del alma,
    de mi (alma|vida|corazón), mío, mía, míos, mías"""
TO_WHOM = "a, para"
CROWD = """todos, todas, todos y todas, todo el mundo, los dos, ambos, ti, vosotros, ustedes, la familia, niños, bot,
    todes, todas y todos, vos, usted, uds, ud, cada uno, los (míos|tuyos|suyos|demás|peques), jugadores, rivales"""
HELLO = """hola, holi, holis, ola, [muy] buenas [tardes|noches], buenos días, buen día, querido, querida, queridos,
    queridas, ey, qué (tal [todo|estáis|estás|están]|onda|hay|pasa), cómo (estás|estáis|están|va todo|andan|andás),
    espero que (estés|estéis|estén|todo vaya|vaya todo|todo esté) [todos] [muy] bien, buenos días tengan, hey, holaa,
    holita, qué más, quiubo, epa, aupa, pura vida,
    qué (hubo|hubole|hay de nuevo|tal todos|cuentan|fue|lo que|tal familia), quihubo, buenas buenas, wenas, holaaa, alo,
    épale, kaixo, egun on, bon dia, bona (tarda|nit), boas, bos días,
    cómo (va|van|les va|te va|andan todos|están todos|amanecieron), todo bien, mi gente, muy señores míos, hola hola,
    oiga, holitas, holiwis, buenis, holu, holas, holanda, ola ola, buenass, wena, wenos días, bs días, bns, bnas, bd,
    buen (día|dia), muy buenos días, saludos a todos, qué (tal va [todo]|tal la semana|tal andan|tal andas|pasó|
    pasa gente|se cuenta|cuentas|haces|hacés|hacen|xopá|bolá|hongo|tranza|talca), q (tal|onda|hay|más), k tal,
    cómo (estamos|estai|están ustedes|está|está usted|le va|os va|va eso|va la cosa|andáis|andas|vas|vais|amaneció|
    amaneciste|siguen), quiubole, upe, (estimad|apreciad|distinguid|queridísim)+(o|a|os|as)"""
THANK = """[muchas|mil|muchísimas|un millón de] gracias [de antemano|mil], grax, (te|os|se) lo agradezco, muy amable,
    graciñas, gracias totales, eskerrik asko, gràcies, moltes gràcies, merci, grazas, gracias miles, mil y mil gracias,
    se agradece, te pasaste, dios (te|le) pague, grasias, muchas thanks, agradezco [mucho], graciass, graciela,
    gracitas, grcs, grs, grx, grac, gcs, gx, asias, thanks, tenkiu, zenkiu, (agradecid)+(o|a|os|as|ísimo|ísima),
    (agradec|agradezc)+(o|emos|imiento|imientos|iendo|iéndole|iéndoles|iéndote), muy (amables|gentil|gentiles),
    (qué|eres muy|son muy|sois muy) (amable|amables), (dios|diosito) (te|se|le|les|os) [lo] pague, mi dios le pague,
    mila esker, moitas grazas, mercès, gracais, grasias"""
SORRY = """perdón, [mil|mis] disculpas, lo siento [mucho], (siento|lamento) [mucho], pido (perdón|disculpas),
    perdón perdón, perdonen ustedes, qué pena, mil perdones, perdoncito, sorry, una disculpa, ofrezco disculpas,
    (perdon|disculp|dispens|excus)+(a|e|en|ad|ame|eme|enme|adme|es|as), sori, sorri, xdon,
    (lo siento|lo lamento|lamentamos|sentimos) [muchísimo|mucho|tanto], qué (vergüenza|pena con ustedes), mala mía,
    mea culpa"""
WHAT_FOR = """[por] (el|la|mi|tanta|tanto) (retraso|tardanza|demora|espera),
    por (tardar|responder|contestar|llegar) [tanto|tan] [tarde], por (el|la|tu|vuestra|su) (aviso|recordatorio|
    paciencia|correo|mensaje|partida|invitación|ayuda|juego), haber tardado [tanto],
    por (esperar|avisar|organizar [esto|la partida]|organizarlo|preguntar|todo|recordármelo),
    [por] (haceros|hacerte|hacerles) esperar, por no (responder|contestar|haber (respondido|contestado)) antes"""
CONGRATULATION = "felicidades, enhorabuena, felicitaciones, feliz (cumple|cumpleaños|aniversario)"
BECAUSE_OF = "por, que, la, el"
FROM_PLACE = "desde"
HOPE = """espero, esperamos, ojalá, deseo, (te|os|les) (deseo|mando|envío), pasadlo, pásalo,
    que (tengas|tengáis|tengan|vaya|descanses|descanséis), que"""
PURPOSE = "para, por, en, de, del"
NICE = """buen, gran, feliz, felices, excelente, excelentes, genial, agradable, (buen|lind|bonit|hermos|precios|bell|
    estupend|maravillos|bendecid|tranquil|fantástic|magnífic|espléndid|exitos|productiv|prósper)+(o|a|os|as), dulces"""
OCCASION = """día, días, tarde, tardes, noche, noches, semana, semanita, finde, fin de semana, jornada, vacaciones,
    fiestas, navidad, navidades, año, verano, puente, feriado, descanso, viaje, sueños, pascua, pascuas, comienzo,
    inicio, resto, velada, provecho, juego"""
DELAY = """retraso, atraso, tardanza, demora, demorita, tardar, demorar, demorarme, tardado, demorado, demoré, tardé,
    (retrasad|atrasad|liad|ocupad|despistad|perdid|desaparecid|lent|colgad|tardí)+(o|a), lentitud, despiste, olvido,
    olvidé, olvidado, ausencia, silencio, cuelgue, colgué, plantón, la espera,
    (haceros|hacerte|hacerles|hacerlos|hecho) esperar, en (contestar|responder)"""
WELFARE = """bien, fenomenal, maravilla, lujo, salud, suerte, ánimo, paz, amor, cariño, alegría, felicidad, abrazo,
    abrazos, beso, besos, saludo, saludos, bendiciones, lo mejor, mejores, (disfrut|descans)+(e|es|en|éis|ando)"""
SMALL_TALK = """yo, me, te, os, les, nos, se, y, a, al, de, del, en, con, por, para, que, el, la, los, las, un, una,
    todo, toda, muy, mucho, mucha, muchos, tan, tanto, poco, otra vez, nuevo, siempre, también, estoy, estaba, he, has,
    ha, estado, tenido, ando, andaba, voy, llego, estés, estéis, estén, esté, vaya, hayas, hayáis, hayan, pasado,
    grande, fuerte, enorme, fin, hoy, pronto, casa, ahí, allí, allá, peques, paciencia, respuesta, lío, locos, loca,
    trabajo, pasó, había, partida, corazón, antemano, reciban, recibe, reciba, recibid, cordial, cordiales, nueva,
    deseos, mil, vuestros, parte, nietos, demás, gente, mundo, aviso, recordatorio, comprensión, atención, haber,
    estáis, están, va, ir, vez, (feliz|buena|linda) mañana, le, lo, nosotros, vos, usted, ustedes, q, x, pa, e, unos,
    unas, esta, estos, estas, cada, todos, todas, toditos, muchas, muchísimo, muchísimos, muchísimas, montón, montones,
    millón, millones, miles, tanta, tantos, bastante, súper, re, requete, verdad, veras, desde, aquí, acá, lejos,
    distancia, estamos, (encuentr)+(e|es|en), encontréis, (teng|sig|viv)+(a|as|an|áis),
    (pas|descans|disfrut|cuid|and|termin)+(e|es|en|éis), (quier)+(o|e|en), queremos, (extrañ|ador|am)+(o|a|amos), sea,
    sean, vayan, va todo, dios, diosito, virgen, señor, (bendig|acompañ|guard|protej|cuid)+(a|e|an|en), bendición,
    afecto, alma, vida, luz,
    (apretad|gigant|inmens|tiern|cálid|calid|sincer|atent|fratern|afectuos|cariños|caluros|respetuos|gord)+(o|a|os|as),
    gigante, grandes, grandote, grandotes, fuertes, enormes, fuertísimo, especial, fraternal, oso, hogar, pueblo,
    tierra, sol, frío, calor, lluvia, invierno, primavera, otoño, apoyo, amabilidad, gentileza, molestia, molestias,
    invitación, organizar, esperarme, avisarme, (te|os|les|le) (mando|envío|deseo|dejo|mandamos|deseamos|manda),
    más (cordial|cordiales|sincero|sinceras|sinceros|grande|fuerte), una vez más"""
EXCUSE = """más vale tarde que nunca, (llego|voy) tarde, con retraso, se me (pasó|olvidó|había (pasado|olvidado)),
    casi se me (pasa|olvida), acabo de verlo"""
WELL_WISH = """[buena|mucha] suerte, bien jugado, buena (partida|jugada), que gane (el|la) mejor, BEGIN a jugar,
    (y|venga|vamos) a jugar, enhorabuena, felicidades, (te|os) toca {closing}, feliz (cumpleaños|navidad|año [nuevo]),
    felices fiestas, sin rencores, nada personal, ánimo, (dos|tres) (besos|besitos), que os divirtáis,
    (suert)+(e|ecita|aza), éxito, éxitos, que (se diviertan|te diviertas|lo pasen bien|lo paséis bien|lo pases bien|
    disfruten|disfrutéis|disfrutes|aproveche|les rinda|te rinda|te mejores|siga el juego), diviértanse, divertíos,
    a disfrutar, (le toca|turno) (a|de) NAME {closing}, (les|le) toca {closing}, (tu|su|vuestro) turno {closing},
    (sigues|vas) tú {closing}, felicitaciones, buena (vibra|onda), buenas vibras, disfruta, disfrutad, disfruten"""
FAREWELL = """[un|muchos|mil] [fuerte|gran|cordial] (saludo|saludos|abrazo|abrazos|abrazote|abrazo|beso|besos|besito|
    besitos|besote|besazo) [fuerte|grande|enorme|cordial|cordiales] [de], bss, bs, salu 2, slds, atentamente, atte,
    cordialmente, con [mucho] (cariño|amor), adiós, chao, chau, hasta (luego|pronto|mañana|la próxima|otra|el WEEKDAY),
    nos (vemos|hablamos) [pronto|mañana|el WEEKDAY], hablamos, cuídate [mucho], cuidaos, cuídense,
    (te|os|los|les) (quiero|quiere) [mucho], tqm, tkm, bendiciones, recuerdos,
    (buen|feliz) (finde|fin de semana|domingo|día), feliz (semana|tarde|noche), buena (semana|tarde), que (tengas|
    tengáis|tengan|pases|paséis|pasen) [un|una] (buen|buena|feliz|lindo|linda|bonito) (día|semana|tarde|noche|finde|
    fin de semana), tu (madre|padre|abuela|abuelo|hija|hijo|hermana|hermano|tía|tío),
    que (descanses|descanséis|descansen|os vaya bien|te vaya bien|les vaya bien), buenas noches,
    hasta (ahora|la vista|más ver), chaíto, salud, afectuosamente, sinceramente, con afecto, quedo (atento|atenta),
    sin más, un placer, nos leemos, estamos en contacto, dios (te|os|los) bendiga, agur, adeu, petons, bicos, muxu,
    muxus, chau chau, chaucito, chao chao, bye, pura vida, nos (estamos viendo|vidrios), ahí nos vemos, cuídese,
    cuídense mucho, abrazo de gol, muak, muaks, mua, bsos, bsts, tq, tk, os adoro, te amo, los amo,
    con todo (mi|el) (cariño|amor), un placer saludarte, saludos cordiales, gracias y saludos,
    (le|les) saluda atentamente, suyo, suya, feliz (lunes|martes|miércoles|jueves|viernes|sábado), a cuidarse,
    hasta lueguito, hasta prontito, que (estés|estéis|estén|sigan|sigáis|anden) [muy] bien,
    que (te|os|les) vaya (bonito|lindo|genial), éxitos, (bes|abraz|abrac|salud|apapach|achuch|cariñ|biqu)+(o|os|ito|
    itos|ote|otes|azo|azos|ín|ines|iño|iños|ico|icos|illo|illos|ete|etes|is), achuchón, achuchones, abrazón, besotote,
    abz, abzo, abzs, bso, bsitos, bsss, sds, sdos, salu, atte [.], att, attm, tkmm, tqmm, lqm,
    (dios|diosito|la virgen|el señor) [me] (te|os|los|las|les|le|lo|la) (bendiga|cuide|acompañe|guarde|proteja), dtb,
    dlb, bendición, (con|vayan con|ve con) dios, (te|os|los|las|les) (quiero|quiere|queremos|quieren|amo|ama|adoro|
    adora|extraño|extraña|abrazo|abraza|saluda|saludo|mando un beso), se (te|os|les|le) quiere,
    (pórtate|pórtense|portaos) bien, (se|me) despide, me despido,
    hasta (entonces|después|siempre|prontico|loguito|el próximo turno|la otra|otro rato|el finde|la semana que viene),
    ta luego, taluego, talue, ata logo, deica, fins (aviat|ara|després), una abraçada, aio, gero arte, adiosito,
    chaocito, chaolín, chauchis, nos (vemos|hablamos|escribimos|vimos|belmont), ahí (se ven|la vemos|estamos),
    (estamos|seguimos) hablando, seguimos en contacto, [que] (descansa|descansen|descansad|duerman bien|duermas bien),
    a descansar, quedo (a (su|tu|vuestra) disposición|a la orden), a la orden, sin otro particular, respetuosamente,
    cariñosamente, fraternalmente, muack, muacks, mimos"""
POSTSCRIPT = "p [.] d [.], pd [.], posdata"
IT_IS = "soy, aquí, habla, de parte de, soy yo, (te|os|les) (escribe|habla)"
HERE = "al habla, por aquí"
MYSELF = "yo, me, eso, era, tengo, voy"

SENT_FROM = "(enviado|enviada) (desde|de|con|del), obtener, obtén, descarga"
DEVICE = """iphone, ipad, android, ios, móvil, celular, teléfono, smartphone, tableta, tablet, dispositivo, correo,
    mail, gmail, outlook, galaxy, samsung, huawei, xiaomi, motorola, blackberry, windows, yahoo, proton, nokia, oppo,
    lg, sony, honor, redmi, fairphone, vivo, realme, moto"""
SMALL_PRINT = """aviso (legal|de confidencialidad), información (confidencial|privilegiada),
    (es|son) (confidencial|confidenciales), exclusivamente (a|para) su destinatario, no es (el|usted el) destinatario,
    recibido este WORD por error, antes de imprimir, protección de datos, libre de virus, correo externo,
    fuera de la organización, no suele recibir correo"""

HOLD = """espera, esperad, espere, esperen, alto, un (momento|segundo|minuto), momento, (mejor|todavía|aún) no, ups,
    en realidad, pensándolo (bien|mejor), (es|era) broma, ni (hablar|de broma|de coña|loco|loca), olvídalo, olvida,
    ignora, cancela, anula, déjalo, déjame pensar, digo, o sea, mentira, (eso|esto) (era|no era|iba|fue), me retracto,
    retiro, pará, esperá, aguanta, perá, (mejor|ya) me lo pienso, me lo pienso, era (para|una broma), nada,
    o (NO_WORD|NOT|INSTEAD)"""
HEDGE = """si, o, u, salvo, a menos que, a no ser, siempre que, quizá, quizás, tal vez, a lo mejor, igual, creo,
    puede que, nunca, ni, (solo|sólo) si, solamente si, cuando, [yo] (en tu lugar|que tú), mañana, más tarde,
    supongamos, pongamos, supón, ponele, [te] (imagina|imaginas|imagínate), en cuanto, con la condición"""
NOT = "no, nunca, ni, menos, excepto, salvo, en (vez|lugar) de"
MISGIVING = """(ignor|cancel|anul|borr|descart)+(a|o|e|en|ad|ar|ado|ada|alo|enlo), error, equivocado, equivocada,
    borrador, no (vale|cuenta|era|es (esa|eso)), no [la|lo] (juegues|jueguen|juguéis|cuenten), (todavía|aún) no,
    por ahora, [lo] confirmo, se me (fue|escapó), bolsillo, esa no, hipotéticamente, ironía, olvídenlo,
    (sigo|estoy) pensando, no (he decidido|decido), consulto con la almohada,
    (luego|mañana|después) (respondo|contesto|juego), por ejemplo, p . ej"""
SAYS = "dice, dijo, sugiere, recomienda, opina, según"
WHAT_FOLLOWS = "esto (.|!), lo siguiente, ejemplo, sugiere, recomienda"
BRAVADO = """a ver si, no (llores|te (enfades|enojes|quejes|escapas|lo esperabas|confíes|olvides)|me (odies|pillas|
    pilláis|alcanzas|vas a|vais a)|hay piedad|es nada personal|os (enfadéis|confiéis)), si (puedes|podéis|te atreves),
    no (entiendo|veas|me lo creo|puedo creer|tengo (ni idea|suerte|nada)|pienso perder|hay (quien|manera|color)|
    os (vais|libráis|escapáis)|sabéis|sabes|se (enojen|me enojen)|llore|lloren|lloréis),
    no (faltéis|falten|faltes|doy|me (juzguen|juzgues|juzguéis|miren|mires)), para (que|WORD WORD), por qué no"""
REGRET = """(quería|quise) (decir|poner|la|el), me (he equivocado|equivoqué|he confundido|confundí), por error,
    sin querer, error mío, (he cambiado|cambié|cambio) de (idea|opinión), me arrepiento, puedo cambiar, corrijo,
    rectifico, BEGIN era (la|el) COUNT"""
INSTEAD = "mejor, en (vez|lugar) de, era, cambia"
OOPS = "ups, uy, upps"
BUT = "pero"
CONCLUSION = "así que, o sea que, por eso, total que"
THIS_IS = "es, [pues] claro que"
SEQUEL = "antes, mientras, desde"
ANOTHER = "otra, otro, otras, otros"
THAT_ONE = """con (esa|ella) me quedo, (esa|eso) (hago|juego|elijo), la (juego|elijo|tomo|cojo), así que esa,
    esa es _MINE, adelante con (ella|esa)"""
SUPPOSING = "que, cada vez, soñé, iba, casi, normalmente, ojalá"
FIRST_PERSON = """voy, vamos, (elij|escoj|coj|jueg|tom|qued|opt|tir|muev|avanz|bloque|obstruy|pong|cambi|prefier|quier|
    pid|dej|tap|retras|mand)+(o)"""
