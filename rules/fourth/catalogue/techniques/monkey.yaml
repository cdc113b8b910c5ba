- id: monkey_toku_bushi_school/1
  name: Toku's Lesson
  rule: monkey_tokus_lesson
  school: monkey_toku_bushi_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: compare, left: TN, relation: '>=', right: 25}
      rolled: 1
    - {sort: figure, figure: wound_penalty, amount: -(Willpower + 2 * School Rank)}

- id: monkey_toku_bushi_school/2
  name: The Strength of One Man
  rule: monkey_the_strength_of_one_man
  school: monkey_toku_bushi_school
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, damage]}
        - {sort: compare, left: target's Insight Rank, relation: '>', right: Insight Rank}
      rolled: 1
      kept: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, damage]}
        - {sort: compare, left: target's Insight Rank, relation: <=, right: Insight Rank}
        - {sort: asked, words: when facing several foes}
      rolled: 1
      kept: 1

- id: monkey_toku_bushi_school/3
  name: Courage Above All
  rule: monkey_courage_above_all
  school: monkey_toku_bushi_school
  rank: 3
  effects:
    - {sort: switch, when: [{sort: is, fact: reach, among: [melee]}], switch: simple_attacks}

- id: monkey_toku_bushi_school/4
  name: Forge Your Own Fate
  rule: monkey_forge_your_own_fate
  school: monkey_toku_bushi_school
  rank: 4
  effects:
    - sort: reminder
      words: For Void, the damage loses its two best dice, leaving 1k1 minimum
      at: is_hit

- id: monkey_toku_bushi_school/5
  name: Fortune Favors the Mortal Man
  rule: monkey_fortune_favors_the_mortal_man
  school: monkey_toku_bushi_school
  rank: 5
  effects:
    - {sort: reroll, prices: [{points: void}], limit: {per: round}, rolled: 2, kept: 1}
