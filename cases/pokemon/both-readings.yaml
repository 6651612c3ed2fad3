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
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<216>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Abra hit Zubat with a High Jump Kick dealing 30 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 70 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<2>>
      Zubat hit Abra with a High Jump Kick dealing 25 points of damage.
      Abra has 75 hit points remaining.
      Zubat has 70 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: Desperate Blow deals from 50 to 60
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<15564>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Abra hit Zubat with a Desperate Blow dealing 60 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 40 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<3>>
      Zubat hit Abra with a Desperate Blow dealing 50 points of damage.
      Abra has 50 hit points remaining.
      Zubat has 40 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: Desperate Blow hits up to 0.10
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

  - name: a critical hit doubles the damage up to 0.05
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

  - name: a heal stops at 100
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
      Abra Slacked Off, healing 36 points of damage.
      Critical Hit!
      Abra has 78 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a critical heal is doubled before it is capped
    partial: true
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
      Zubat Slacked Off, healing 28 points of damage.
      Critical Hit!
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a failed heal is never critical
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

  - name: damage stops at the hit points that are left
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
      Zubat hit Abra with a Desperate Blow dealing 100 points of damage.
      Critical Hit!
      Zubat won the fight.

  - name: a monster fights on with 1 hit point
    partial: true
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
      Abra hit Zubat with a Tackle dealing 40 points of damage.
      Critical Hit!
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
      Enter your move: <<1>>
      mr. MIME 2 hit  with a Tackle dealing 16 points of damage.
      mr. MIME 2 has 100 hit points remaining.
       has 84 hit points remaining.
      Choose a move for .
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: asks again for a seed that is no integer
    partial: true
    transcript: |-
      Enter the name for your monster: <<Abra>>
      Enter the name for your monster: <<Zubat>>
      Enter a seed value: <<abc>>
      Enter a seed value: <<1.5>>
      Enter a seed value: <<>>
      Enter a seed value: <<1e3>>
      Enter a seed value: <<0x10>>
      Enter a seed value: <<1 2>>
      Enter a seed value: <<--4>>
      Enter a seed value: <<1__0>>
      Enter a seed value: <<_1>>
      Enter a seed value: <<1_>>
      Enter a seed value: <<0>>
      Abra has 100 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: <<1>>
      Zubat hit Abra with a Tackle dealing 32 points of damage.
      Critical Hit!
      Abra has 68 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a seed may be negative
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

  - name: a seed may have spaces, a plus and underscores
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

  - name: a seed may have 18 digits
    partial: true
    hint: A floating-point number cannot hold this seed exactly.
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
      Zubat hit Abra with a Tackle dealing 38 points of damage.
      Critical Hit!
      Abra has 62 hit points remaining.
      Zubat has 100 hit points remaining.
      Choose a move for Abra.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: asks again for a move outside 1 to 4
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

  - name: asks again for a move that is no integer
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
      Enter your move: <<1>>
      Abra hit Zubat with a Tackle dealing 16 points of damage.
      Abra has 100 hit points remaining.
      Zubat has 84 hit points remaining.
      Choose a move for Zubat.
      1. Tackle
      2. High Jump Kick
      3. Desperate Blow
      4. Slack Off
      Enter your move: 

  - name: a move is read as an integer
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

  # Languages differ on what follows, or the assignment leaves it open, so it is never graded.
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
