- id: kyoketsu_shoji
  name: Kyoketsu-shoji
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon, among: [Kyoketsu-shoji]}]
      figure: armor_again
      amount: 1

- id: katana
  name: Katana
  effects:
    - {sort: switch, when: [{sort: is, fact: weapon, among: [Katana]}], switch: void_on_damage}

- id: ninja_to
  name: Ninja-to
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Ninja-to]}]
      words: Hides as easily as a small weapon
    - sort: reminder
      when: [{sort: is, fact: roll, among: [damage]}, {sort: is, fact: weapon, among: [Ninja-to]}]
      words: Breaks on dealing over 40 Wounds at one blow
      at: roll

- id: parangu
  name: Parangu
  effects:
    - sort: reminder
      when: [{sort: is, fact: roll, among: [damage]}, {sort: is, fact: weapon, among: [Parangu]}]
      words: Breaks on dealing over 30 Wounds at one blow
      at: roll

- id: wakizashi
  name: Wakizashi
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Wakizashi]}]
      words: May be thrown 20 feet

- id: aiguchi
  name: Aiguchi
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Aiguchi]}]
      words: May be thrown 20 feet

- id: tanto
  name: Tanto
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Tanto]}]
      words: May be thrown 20 feet

- id: jitte
  name: Jitte
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Jitte]}]
      words: May be thrown 20 feet

- id: sai
  name: Sai
  effects:
    - {sort: reminder, when: [{sort: is, fact: weapon, among: [Sai]}], words: May be thrown 20 feet}

- id: kama
  name: Kama
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Kama]}]
      words: May be thrown 20 feet

- id: dai_kyu
  name: Dai-Kyu
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon, among: [Dai-Kyu]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
      tn: 10

- id: han_kyu
  name: Han-Kyu
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon, among: [Han-Kyu]}
        - {sort: is, fact: condition, among: [mounted]}
      tn: 10

- id: yumi
  name: Yumi
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon, among: [Yumi]}
        - {sort: is, fact: condition, among: [mounted]}
      tn: 10

- id: armor_piercing_arrow
  name: Armor Piercing Arrow
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Kyujutsu]}]
      switch: ignores
      choice: armor_tn

- id: flesh_cutter_arrow
  name: Flesh Cutter Arrow
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon_skill, among: [Kyujutsu]}]
      figure: armor_again
      amount: 1
    - sort: reminder
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_skill, among: [Kyujutsu]}
      words: This arrow has half the range
      at: roll

- id: humming_bulb_arrow
  name: Humming Bulb Arrow
  effects:
    - sort: reminder
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_skill, among: [Kyujutsu]}
      words: This arrow whistles loudly in flight
      at: roll

- id: rope_cutter_arrow
  name: Rope Cutter Arrow
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_skill, among: [Kyujutsu]}
        - {sort: asked, words: for a Called Shot at an object}
      free_raises: 2
    - sort: reminder
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_skill, among: [Kyujutsu]}
      words: This arrow has half the range
      at: roll

- id: blowgun
  name: Blowgun
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon, among: [Blowgun]}]
      figure: armor_again
      amount: 2
    - sort: reminder
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon, among: [Blowgun]}
        - {sort: compare, left: Ninjutsu, relation: '>=', right: 3}
      words: Damage is 1k1 from Ninjutsu 3, and 2k1 from Ninjutsu 7
      at: roll
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Blowgun]}]
      words: Reloads as a Free Action

- id: shuriken
  name: Shuriken
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Shuriken]}]
      words: May be thrown 25 feet
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Shuriken]}
        - {sort: compare, left: Ninjutsu, relation: <, right: 5}
      switch: no_explosions

- id: tsubute
  name: Tsubute
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Tsubute]}
        - {sort: compare, left: Ninjutsu, relation: <, right: 5}
      switch: no_explosions
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Tsubute]}]
      words: May be thrown 30 feet

- id: sasumata
  name: Sasumata
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Sasumata]}]
      words: Can begin and hold a grapple

- id: sodegarami
  name: Sodegarami
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Sodegarami]}]
      words: Can begin and hold a grapple

- id: kumade
  name: Kumade
  effects:
    - sort: reminder
      when: [{sort: is, fact: roll, among: [damage]}, {sort: is, fact: weapon, among: [Kumade]}]
      words: Breaks on dealing over 25 Wounds at one blow
      at: roll

- id: mai_chong
  name: Mai Chong
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Mai Chong]}]
      words: May be thrown 25 feet

- id: lance
  name: Lance
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Lance]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
      rolled: -2
      kept: -2
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Lance]}
        - {sort: is, fact: condition, among: [mounted]}
        - {sort: asked, words: without moving just before}
      rolled: -2
      kept: -2
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon, among: [Lance]}
        - {sort: is, fact: condition, among: [mounted]}
        - {sort: asked, words: without moving just before}
      tn: 5
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon, among: [Lance]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
        - {sort: asked, words: without moving just before}
      tn: 10
    - sort: reminder
      when: [{sort: is, fact: roll, among: [damage]}, {sort: is, fact: weapon, among: [Lance]}]
      words: Breaks on dealing over 30 Wounds at one blow
      at: roll

- id: nage_yari
  name: Nage-yari
  effects:
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Nage-yari]}]
      words: May be thrown 50 feet

- id: yari
  name: Yari
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Yari]}
        - {sort: asked, words: when thrown}
      rolled: -1
    - sort: reminder
      when: [{sort: is, fact: weapon, among: [Yari]}]
      words: May be thrown 30 feet

- id: bo
  name: Bo
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon, among: [Bo]}]
      figure: armor_again
      amount: 1

- id: jo
  name: Jo
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon, among: [Jo]}]
      figure: armor_again
      amount: 1

- id: machi_kanshisha
  name: Machi-kanshisha
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon, among: [Machi-kanshisha]}]
      figure: armor_again
      amount: 1

- id: nunchaku
  name: Nunchaku
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon, among: [Nunchaku]}]
      figure: armor_again
      amount: 1

- id: sang_kauw
  name: Sang Kauw
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon, among: [Sang Kauw]}]
      figure: armor_again
      amount: 1

- id: tonfa
  name: Tonfa
  effects:
    - sort: figure
      when: [{sort: is, fact: weapon, among: [Tonfa]}]
      figure: armor_again
      amount: 1

- id: heavy_armor
  name: Heavy Armor
  effects:
    - sort: roll
      when:
        - {sort: is, fact: armor, among: [Heavy armor]}
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: trait, among: [agility, reflexes]}
      tn: 5

- id: light_armor
  name: Light Armor
  effects:
    - sort: roll
      when:
        - {sort: is, fact: armor, among: [Light armor]}
        - {sort: is, fact: skill, among: [Athletics, Stealth]}
      tn: 5

- id: riding_armor
  name: Riding Armor
  effects:
    - sort: figure
      when:
        - {sort: is, fact: armor, among: [Riding armor]}
        - {sort: is, fact: condition, among: [mounted]}
      figure: armor_bonus
      amount: 8
    - sort: roll
      when:
        - {sort: is, fact: armor, among: [Riding armor]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
        - {sort: is, fact: trait, among: [agility, reflexes]}
      tn: 5
    - sort: reminder
      when: [{sort: is, fact: armor, among: [Riding armor]}]
      words: Any rule about heavy armor counts this too
