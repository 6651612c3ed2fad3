print("Cálculo de la nota final")
examen = float(input("Nota del examen (0-10): "))
practicas = float(input("Nota de prácticas (0-10): "))
final = examen * 0.7 + practicas * 0.3
print(f"Tu nota final es {final:.1f}")
if final >= 9:
    print("¡Enhorabuena, tienes un sobresaliente!")
elif final >= 5:
    print("Has aprobado la asignatura.")
else:
    print("Debes presentarte en julio.")
