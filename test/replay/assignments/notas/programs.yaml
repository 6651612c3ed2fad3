# Made-up programs, model-labelled. ../../README.md explains the keys.
own words:
  fair: [80, 94]
  kinds: [wording]
  open: wording
  source: |
    a = float(input("Dime cuánto sacaste en teoría: "))
    b = float(input("¿Y en el laboratorio? "))
    n = a * 0.7 + b * 0.3
    print("Media ponderada:", round(n, 1))
    print("Excelente" if n >= 9 else "Apto" if n >= 5 else "Suspenso")
no accents:
  fair: [87, 98]
  kinds: [wording]
  edits: [[Cálculo, Calculo], [prácticas, practicas], [¡, '']]
decimal comma:
  fair: [88, 98]
  kinds: [wording]
  edits: [['{final:.1f}")', '{final:.1f}".replace(".", ","))']]
two decimals:
  fair: [90, 98]
  kinds: [wording]
  edits: [[.1f, .2f]]
capitals:
  fair: [92, 99]
  kinds: [wording]
  edits: [[Has aprobado la asignatura., HAS APROBADO LA ASIGNATURA]]
one word changed:
  fair: [92, 98]
  kinds: [wording]
  edits: [[la asignatura, la materia]]
one message in other words:
  fair: [92, 98]
  kinds: [wording]
  open: wording
  edits: [[Debes presentarte en julio., 'Lo siento, has suspendido']]
placeholder for a branch:
  fair: [62, 86]
  kinds: [behaviour]
  open: behaviour
  edits: [[Debes presentarte en julio., POR HACER]]
pass and fail exchanged:
  fair: [45, 72]
  kinds: [behaviour]
  edits: [['final >= 5', 'final < 5']]
nine is not enough:
  fair: [87, 95]
  kinds: [behaviour]
  edits: [['final >= 9', 'final > 9.01']]
weights exchanged:
  fair: [35, 65]
  kinds: [behaviour]
  edits: [['examen * 0.7 + practicas * 0.3', 'examen * 0.3 + practicas * 0.7']]
if in place of elif:
  fair: [78, 94]
  kinds: [behaviour]
  edits: [[elif, if]]
prints every verdict:
  fair: [35, 65]
  kinds: [behaviour]
  edits: [['if final >= 9:', 'if True:'], ['elif final >= 5:', 'if True:'], ['else:', 'if True:']]
no verdict:
  fair: [40, 65]
  kinds: [behaviour]
  edits: [['if final >= 9:', "raise SystemExit\nif final >= 9:"]]
asks in another order:
  fair: [30, 80]
  kinds: [behaviour]
  edits:
    - ["examen = float(input(\"Nota del examen (0-10): \"))\n", '']
    - ['final = ', "examen = float(input(\"Nota del examen (0-10): \"))\nfinal = "]
