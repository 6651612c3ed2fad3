version: 1
name: notas
# The name of the file that students hand in, without its extension.
# program: main
# A correct solution, in any language. It is needed by record, audit and hunt.
reference: reference.py

# How closely output must match: exact, lines, words or loose.
compare: lines
# Makes random draws and the clock the same in every run. A case may have its own.
seed: 1

# Wording is marked once, here, so that one typo does not fail every case that shows it.
# "cuegrade record" keeps it near an eighth of the total, until you change it.
wording: {points: 1, each: 0.3}

cases:
  # Recorded from the reference, with guessed input, which is marked <<like this>>.
  - name: first example
    transcript: |
      Cálculo de la nota final
      Nota del examen (0-10): <<5>>
      Nota de prácticas (0-10): <<3>>
      Tu nota final es 4.4
      Debes presentarte en julio.

  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.
  - name: aprobado
    transcript: |
      Cálculo de la nota final
      Nota del examen (0-10): <<6>>
      Nota de prácticas (0-10): <<8>>
      Tu nota final es 6.6
      Has aprobado la asignatura.
  - name: casi sobresaliente
    transcript: |
      Cálculo de la nota final
      Nota del examen (0-10): <<8>>
      Nota de prácticas (0-10): <<10>>
      Tu nota final es 8.6
      Has aprobado la asignatura.
  - name: sobresaliente
    transcript: |
      Cálculo de la nota final
      Nota del examen (0-10): <<10>>
      Nota de prácticas (0-10): <<9>>
      Tu nota final es 9.7
      ¡Enhorabuena, tienes un sobresaliente!
  - name: nueve justo
    transcript: |
      Cálculo de la nota final
      Nota del examen (0-10): <<9>>
      Nota de prácticas (0-10): <<9>>
      Tu nota final es 9.0
      ¡Enhorabuena, tienes un sobresaliente!
  - name: suspenso
    transcript: |
      Cálculo de la nota final
      Nota del examen (0-10): <<2>>
      Nota de prácticas (0-10): <<6>>
      Tu nota final es 3.2
      Debes presentarte en julio.
  - name: casi aprobado
    transcript: |
      Cálculo de la nota final
      Nota del examen (0-10): <<4>>
      Nota de prácticas (0-10): <<7>>
      Tu nota final es 4.9
      Debes presentarte en julio.
  - name: examen salva
    transcript: |
      Cálculo de la nota final
      Nota del examen (0-10): <<7>>
      Nota de prácticas (0-10): <<1>>
      Tu nota final es 5.2
      Has aprobado la asignatura.
    hidden: true
