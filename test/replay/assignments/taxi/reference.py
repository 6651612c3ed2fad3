km = float(input("请输入行驶里程："))
if km <= 0:
    print("里程必须大于零")
else:
    fare = 13
    if km > 3:
        fare += (km - 3) * 2.3
    if km > 15:
        fare += (km - 15) * 1.15
        print("已加收远程费")
    print(f"您的车费是{fare:.1f}元")
print("欢迎再次乘坐")
