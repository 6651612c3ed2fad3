version: 1
name: taxi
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
      请输入行驶里程：<<3>>
      您的车费是13.0元
      欢迎再次乘坐

  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.
  - name: 短途
    transcript: |
      请输入行驶里程：<<1.5>>
      您的车费是13.0元
      欢迎再次乘坐
  - name: 中途
    transcript: |
      请输入行驶里程：<<8>>
      您的车费是24.5元
      欢迎再次乘坐
  - name: 十五公里
    transcript: |
      请输入行驶里程：<<15>>
      您的车费是40.6元
      欢迎再次乘坐
  - name: 远程
    transcript: |
      请输入行驶里程：<<21>>
      已加收远程费
      您的车费是61.3元
      欢迎再次乘坐
  - name: 机场
    transcript: |
      请输入行驶里程：<<39>>
      已加收远程费
      您的车费是123.4元
      欢迎再次乘坐
  - name: 负数
    transcript: |
      请输入行驶里程：<<-2>>
      里程必须大于零
      欢迎再次乘坐
