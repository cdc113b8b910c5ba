- id: gaijin_gear
  name: Gaijin Gear
  group: material
  prices: [5]
  prices_for: {mantis: [4], unicorn: [4]}
  asks: words
  among: Which item?
  effects:
    - {sort: reminder, words: Owns one foreign item; a weapon needs a skill of its own}

- id: gentry
  name: Gentry
  group: material
  prices: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30]
  asks: words
  among: Which holding?
  effects:
    - {sort: reminder, words: 'Governs a holding, sized by the points spent'}

- id: inheritance
  name: Inheritance
  group: material
  prices: [5]
  asks: words
  among: What is the heirloom?
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: roll, among: [attack], negated: true}
        - {sort: asked, words: 'using the heirloom, outside a fight'}
      rolled: 1
      kept: 1

- id: sacred_weapon_akodo_blade
  name: Sacred Weapon (Akodo Blade)
  group: material
  rule: akodo_blade
  prices: [6]
  effects:
    - {sort: reminder, words: Owns this clan weapon; the GM enters its figures and rules}

- id: sacred_weapon_black_steel_blade
  name: Sacred Weapon (Black Steel Blade)
  group: material
  rule: black_steel_blade
  prices: [6]
  effects:
    - {sort: reminder, words: Owns this clan weapon; the GM enters its figures and rules}

- id: sacred_weapon_inquisitors_strike
  name: Sacred Weapon (Inquisitor's Strike)
  group: material
  rule: inquisitor_strike
  prices: [6]
  effects:
    - {sort: reminder, words: Owns this clan weapon; the GM enters its figures and rules}

- id: sacred_weapon_kaiu_blade
  name: Sacred Weapon (Kaiu Blade)
  group: material
  rule: kaiu_blade
  prices: [6]
  effects:
    - {sort: reminder, words: Owns this clan weapon; the GM enters its figures and rules}

- id: sacred_weapon_kakita_blade
  name: Sacred Weapon (Kakita Blade)
  group: material
  rule: kakita_blade
  prices: [5]
  effects:
    - {sort: reminder, words: Owns this clan weapon; the GM enters its figures and rules}

- id: sacred_weapon_moto_scimitar
  name: Sacred Weapon (Moto Scimitar)
  group: material
  rule: moto_scimitar
  prices: [6]
  effects:
    - {sort: reminder, words: Owns this clan weapon; the GM enters its figures and rules}

- id: sacred_weapon_shosuro_blade
  name: Sacred Weapon (Shosuro Blade)
  group: material
  rule: shosuro_blade
  prices: [5]
  effects:
    - {sort: reminder, words: Owns this clan weapon; the GM enters its figures and rules}

- id: sacred_weapon_storm_kama_x2
  name: Sacred Weapon (Storm Kama x2)
  group: material
  rule: storm_kama
  prices: [6]
  effects:
    - {sort: reminder, words: Owns this clan weapon; the GM enters its figures and rules}

- id: sacred_weapon_twin_sister_blades
  name: Sacred Weapon (Twin Sister Blades)
  group: material
  rule: twin_sister_blades
  prices: [3]
  effects:
    - {sort: reminder, words: Owns this clan weapon; the GM enters its figures and rules}

- id: servant
  name: Servant
  group: material
  prices: [0]

- id: wealthy
  name: Wealthy
  group: material
  prices: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
  prices_for: {crane: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14], imperial: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14], unicorn: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]}
  effects:
    - {sort: grant, what: money, amount: 2 * Ranks Bought}
