# Cases that come out the same whether High Jump Kick always hits or hits 75% of the time.
# The suites pokemon and pokemon-as-written both include them, so a case belongs here only if both pass it.
cases:
  - name: the first monster starts on a 0
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<1>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: the second monster starts on a 1
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<5>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: Tackle deals from 10 to 20
    points: 2
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<130>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Zubat hit Abra with a Tackle dealing 20 points of damage.
      Abra has 80 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Abra hit Zubat with a Tackle dealing 10 points of damage.
      Abra has 80 hit points remaining.
      Zubat has 90 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a miss takes only one draw
    points: 0.5
    partial: true
    hint: Draw the strength and the critical hit only after a hit.
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<3>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Zubat dodged the attack.
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Zubat hit Abra with a Tackle dealing 19 points of damage.
      Abra has 81 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: Tackle hits up to 0.90
    points: 0.5
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<16254>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Zubat hit Abra with a Tackle dealing 16 points of damage.
      Abra has 84 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Zubat dodged the attack.
      Abra has 84 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: High Jump Kick deals from 25 to 30
    points: 2
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<205>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Zubat hit Abra with a High Jump Kick dealing 25 points of damage.
      Abra has 75 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Abra hit Zubat with a High Jump Kick dealing 30 points of damage.
      Abra has 75 hit points remaining.
      Zubat has 70 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: Desperate Blow deals from 50 to 60
    points: 2
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<25238>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra hit Zubat with a Desperate Blow dealing 50 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 50 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Zubat hit Abra with a Desperate Blow dealing 60 points of damage.
      Abra has 40 hit points remaining.
      Zubat has 50 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: Desperate Blow hits up to 0.10
    points: 0.5
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<14338>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra hit Zubat with a Desperate Blow dealing 59 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 41 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra dodged the attack.
      Abra has 100 hit points remaining.
      Zubat has 41 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  # Each range above is cheap alone, since one wrong draw fails them all. Any wrong bound changes this game too.
  - name: every move keeps to its range
    points: 14
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<1540380>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Zubat hit Abra with a Desperate Blow dealing 60 points of damage.
      Abra has 40 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Zubat dodged the attack.
      Abra has 40 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Zubat hit Abra with a Tackle dealing 20 points of damage.
      Abra has 20 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Abra Slacked Off, healing 20 points of damage.
      Abra has 40 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Zubat hit Abra with a High Jump Kick dealing 28 points of damage.
      Abra has 12 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Abra hit Zubat with a High Jump Kick dealing 30 points of damage.
      Abra has 12 hit points remaining.
      Zubat has 70 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra dodged the attack.
      Abra has 12 hit points remaining.
      Zubat has 70 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Abra Slacked Off, healing 16 points of damage.
      Abra has 28 hit points remaining.
      Zubat has 70 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a critical hit doubles the damage up to 0.05
    points: 1.5
    partial: true
    wildcards: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<19861>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      ...
      [..]Abra hit Zubat with a Tackle dealing 36 points of damage.[..]
      ...
      Abra has 100 hit points remaining.
      Zubat has 64 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Zubat hit Abra with a Tackle dealing 14 points of damage.
      Abra has 86 hit points remaining.
      Zubat has 64 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a heal stops at 100
    points: 1.5
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<2>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Abra hit Zubat with a Tackle dealing 15 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 85 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Zubat Slacked Off, healing 15 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a heal at full health takes its draws and fails
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<7>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Zubat failed to heal itself.
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Abra hit Zubat with a Tackle dealing 18 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 82 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: Slack Off heals from 15 to 20
    points: 2
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<260>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra hit Zubat with a Desperate Blow dealing 56 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 44 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Zubat Slacked Off, healing 20 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 64 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Abra failed to heal itself.
      Abra has 100 hit points remaining.
      Zubat has 64 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Zubat Slacked Off, healing 15 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 79 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: Slack Off works up to 0.95
    points: 0.5
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<16386>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Zubat hit Abra with a High Jump Kick dealing 28 points of damage.
      Abra has 72 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Abra failed to heal itself.
      Abra has 72 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Zubat failed to heal itself.
      Abra has 72 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Abra Slacked Off, healing 16 points of damage.
      Abra has 88 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a critical heal is doubled
    partial: true
    wildcards: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<52>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Zubat hit Abra with a Desperate Blow dealing 58 points of damage.
      Abra has 42 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      ...
      [..]Abra Slacked Off, healing 36 points of damage.[..]
      ...
      Abra has 78 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a critical heal is doubled before it is capped
    points: 0.5
    partial: true
    wildcards: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<26>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Abra hit Zubat with a High Jump Kick dealing 28 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 72 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      ...
      [..]Zubat Slacked Off, healing 28 points of damage.[..]
      ...
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: damage stops at the hit points that are left
    points: 1.5
    transcript: |
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<15>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra hit Zubat with a Desperate Blow dealing 50 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 50 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Zubat failed to heal itself.
      Abra has 100 hit points remaining.
      Zubat has 50 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra hit Zubat with a Desperate Blow dealing 50 points of damage.
      Abra won the fight.

  - name: a critical hit can end the fight
    points: 2
    wildcards: true
    transcript: |
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<317>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      ...
      [..]Zubat hit Abra with a Desperate Blow dealing 100 points of damage.[..]
      ...
      Zubat won the fight.

  - name: a monster fights on with 1 hit point
    partial: true
    wildcards: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<6675>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra hit Zubat with a Desperate Blow dealing 59 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 41 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra dodged the attack.
      Abra has 100 hit points remaining.
      Zubat has 41 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      ...
      [..]Abra hit Zubat with a Tackle dealing 40 points of damage.[..]
      ...
      Abra has 100 hit points remaining.
      Zubat has 1 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra dodged the attack.
      Abra has 100 hit points remaining.
      Zubat has 1 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: names are kept as typed
    points: 2
    partial: true
    hint: Any name will do, even an empty one.
    transcript: |-
      Enter the name for your monster: <<mr. MIME 2>>
      Enter the name for your monster: <<>>
      Enter a seed value: <<4>>
      mr. MIME 2 has 100 hit points remaining.
       has 100 hit points remaining.
      Choose a move for mr. MIME 2.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: asks again for a seed that is no integer
    points: 4
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<abc>>
      Enter a seed value: <<1.5>>
      Enter a seed value: <<>>
      Enter a seed value: <<0>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a seed may be negative
    points: 1.5
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<-42>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Abra hit Zubat with a Tackle dealing 14 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 86 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a seed may have 18 digits
    points: 0.5
    partial: true
    hint: A floating-point number cannot hold this seed exactly.
    wildcards: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<987654321987654321>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      ...
      [..]Zubat hit Abra with a Tackle dealing 38 points of damage.[..]
      ...
      Abra has 62 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: asks again for a move outside 1 to 4
    points: 4
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<7>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<0>>
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<5>>
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<-1>>
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: asks again for a move that is no integer
    points: 4
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<8>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<Tackle>>
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<>>
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1.0>>
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: two monsters may have the same name
    points: 2
    partial: true
    hint: Keep each monster's hit points apart from its name.
    transcript: |-
      Enter the name for your monster: <<Eevee>>
      Enter the name for your monster: <<Eevee>>
      Enter a seed value: <<130>>
      Eevee has 100 hit points remaining.
      Eevee has 100 hit points remaining.
      Choose a move for Eevee.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Eevee hit Eevee with a Tackle dealing 20 points of damage.
      Eevee has 80 hit points remaining.
      Eevee has 100 hit points remaining.
      Choose a move for Eevee.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Eevee hit Eevee with a Tackle dealing 10 points of damage.
      Eevee has 80 hit points remaining.
      Eevee has 90 hit points remaining.
      Choose a move for Eevee.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  # These hold for nearly any draws, so a program with one wrong draw still earns for the rules that it follows.
  # The patterns look at names and numbers alone, since wording has its own item.
  - name: both monsters start with 100 hit points
    partial: true
    transcript: |-
      Enter the name for your monster: <<Onix>>
      Enter the name for your monster: <<Ditto>>
      Enter a seed value: <<2>>
      Onix has 100 hit points remaining.
      Ditto has 100 hit points remaining.
      Choose a move for Onix.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: shows the four moves
    partial: true
    transcript: |-
      Enter the name for your monster: <<Ditto>>
      Enter the name for your monster: <<Onix>>
      Enter a seed value: <<3>>
      Ditto has 100 hit points remaining.
      Onix has 100 hit points remaining.
      Choose a move for Ditto.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a heal at full health fails
    points: 3
    partial: true
    transcript: |-
      Enter the name for your monster: <<Ditto>>
      Enter the name for your monster: <<Ditto>>
      Enter a seed value: <<6>>
      Ditto has 100 hit points remaining.
      Ditto has 100 hit points remaining.
      Choose a move for Ditto.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Ditto failed to heal itself.
      Ditto has 100 hit points remaining.
      Ditto has 100 hit points remaining.
      Choose a move for Ditto.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Ditto failed to heal itself.
      Ditto has 100 hit points remaining.
      Ditto has 100 hit points remaining.
      Choose a move for Ditto.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: the monsters take turns
    points: 3
    partial: true
    regex:
      - 'Abra(?:(?!Zubat)[\s\S])*?\b2\W+[A-Za-z]\D+3\b'
      - 'Zubat(?:(?!Abra)[\s\S])*?\b2\W+[A-Za-z]\D+3\b'
    hint: After each move, show the menu for the other monster.
    input: [Abra, Zubat, "9", "4"]

  - name: a Tackle takes hit points away
    points: 4
    partial: true
    regex: '\b(?:10\W+[A-Za-z]\D+(?:100\D+)?90|11\W+[A-Za-z]\D+(?:100\D+)?89|12\W+[A-Za-z]\D+(?:100\D+)?88|13\W+[A-Za-z]\D+(?:100\D+)?87|14\W+[A-Za-z]\D+(?:100\D+)?86|15\W+[A-Za-z]\D+(?:100\D+)?85|16\W+[A-Za-z]\D+(?:100\D+)?84|17\W+[A-Za-z]\D+(?:100\D+)?83|18\W+[A-Za-z]\D+(?:100\D+)?82|19\W+[A-Za-z]\D+(?:100\D+)?81|20\W+[A-Za-z]\D+(?:100\D+)?80)\b'
    hint: &damage A hit deals damage within its move's range, and the defender loses that many hit points.
    input: [Abra, Zubat, "15", "1", "1", "1", "1"]

  - name: a High Jump Kick takes hit points away
    points: 4
    partial: true
    regex: '\b(?:25\W+[A-Za-z]\D+(?:100\D+)?75|26\W+[A-Za-z]\D+(?:100\D+)?74|27\W+[A-Za-z]\D+(?:100\D+)?73|28\W+[A-Za-z]\D+(?:100\D+)?72|29\W+[A-Za-z]\D+(?:100\D+)?71|30\W+[A-Za-z]\D+(?:100\D+)?70)\b'
    hint: *damage
    input: [Abra, Zubat, "14", "2", "2", "2", "2"]

  # The blow seldom lands, so it is tried many times, and kicks then end the fight. A critical one can end it at once.
  - name: a Desperate Blow takes hit points away
    points: 4
    regex: '\b(?:50\W+[A-Za-z]\D+(?:100\D+)?50|51\W+[A-Za-z]\D+(?:100\D+)?49|52\W+[A-Za-z]\D+(?:100\D+)?48|53\W+[A-Za-z]\D+(?:100\D+)?47|54\W+[A-Za-z]\D+(?:100\D+)?46|55\W+[A-Za-z]\D+(?:100\D+)?45|56\W+[A-Za-z]\D+(?:100\D+)?44|57\W+[A-Za-z]\D+(?:100\D+)?43|58\W+[A-Za-z]\D+(?:100\D+)?42|59\W+[A-Za-z]\D+(?:100\D+)?41|60\W+[A-Za-z]\D+(?:100\D+)?40)\b|\b4\W+[A-Za-z]\D+100\W+[A-Za-z]\D+(?![\s\S])'
    hint: *damage
    stdin: "Abra\nZubat\n11\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n2\n"

  - name: Slack Off gives hit points back
    points: 4
    partial: true
    regex:
      - '\b(?:1[5-9]|20)\W+[A-Za-z]'
      - '\b[4-8]\d\W+[A-Za-z][\s\S]*\b100\W+[A-Za-z]\D+100\b'
    hint: Slack Off adds from 15 to 20 hit points, until the monster has 100 again.
    input: [Abra, Zubat, "12", "2", "2", "2", "4", "4", "4", "4", "4", "4", "4", "4", "4", "4", "4", "4", "4", "4"]

  - name: a fight ends at 0 hit points
    points: 4
    regex:
      - '\b100\W+[A-Za-z][\s\S]*\b[1-3]\d\W+[A-Za-z][\s\S]*(?:Abra|Zubat)'
      - '(?<![\s\S])(?![\s\S]*\s-\d)'
    hint: End the fight as soon as a monster has no hit points left, and never show fewer than 0.
    stdin: "Abra\nZubat\n13\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n"

  - name: a whole fight
    points: 2
    transcript: |
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<1605>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra hit Zubat with a Desperate Blow dealing 53 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 47 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Zubat hit Abra with a High Jump Kick dealing 30 points of damage.
      Abra has 70 hit points remaining.
      Zubat has 47 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Abra Slacked Off, healing 20 points of damage.
      Abra has 90 hit points remaining.
      Zubat has 47 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Abra dodged the attack.
      Abra has 90 hit points remaining.
      Zubat has 47 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Abra hit Zubat with a High Jump Kick dealing 27 points of damage.
      Abra has 90 hit points remaining.
      Zubat has 20 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Zubat Slacked Off, healing 18 points of damage.
      Abra has 90 hit points remaining.
      Zubat has 38 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Abra hit Zubat with a Tackle dealing 15 points of damage.
      Abra has 90 hit points remaining.
      Zubat has 23 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Zubat hit Abra with a High Jump Kick dealing 29 points of damage.
      Abra has 61 hit points remaining.
      Zubat has 23 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Abra hit Zubat with a High Jump Kick dealing 23 points of damage.
      Abra won the fight.

  # The handout is silent on these, so they pin what the reference does and are never graded.
  - name: a critical hit is announced
    reference_only: true
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<19861>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Abra hit Zubat with a Tackle dealing 36 points of damage.
      Critical Hit!
      Abra has 100 hit points remaining.
      Zubat has 64 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Zubat hit Abra with a Tackle dealing 14 points of damage.
      Abra has 86 hit points remaining.
      Zubat has 64 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a failed heal is never critical
    reference_only: true
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<6>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<4>>
      Abra failed to heal itself.
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a seed may have spaces, a plus and underscores
    reference_only: true
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: << +1_000_0 >>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Abra dodged the attack.
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a move is read as an integer
    reference_only: true
    partial: true
    hint: Convert the answer to an integer before you check it.
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<9>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: << 1 >>
      Zubat hit Abra with a Tackle dealing 14 points of damage.
      Abra has 86 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<+01>>
      Abra hit Zubat with a Tackle dealing 10 points of damage.
      Abra has 86 hit points remaining.
      Zubat has 90 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a seed may have any size and any digits
    partial: true
    reference_only: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<-٣９𝟛0_123456789012345678901234567890>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<١>>
      Abra hit Zubat with a Tackle dealing 14 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 86 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: the input ends early
    reference_only: true
    stdin: "Abra\n"
    exit_code: 1
