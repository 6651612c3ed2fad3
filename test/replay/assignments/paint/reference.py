import math

print("Paint Calculator")
print("----------------")
width = float(input("Wall width in metres: "))
height = float(input("Wall height in metres: "))
area = width * height
cans = math.ceil(area / 8)
cost = cans * 12.5
if cans >= 5:
    cost = cost * 0.9
print(f"Area: {area:.1f} square metres")
print(f"Cans needed: {cans}")
print(f"Total cost: ${cost:.2f}")
