size = int(input("Starting population: "))
rate = float(input("Daily increase in percent: "))
days = int(input("Number of days: "))
print()
print("Day    Increase  Population")
print("---------------------------")
total = size
for day in range(1, days + 1):
    increase = total * rate / 100
    total = total + increase
    print(f"{day:<3}{increase:>12.2f}{total:>12.2f}")
print(f"Total growth: {total - size:.2f}")
