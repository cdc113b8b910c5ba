- id: ascetic
  name: Ascetic
  group: mental
  prices: [2]
  prices_for: {dragon: [3], monk: [3]}
  effects:
    - {sort: award, scale: glory, amount: -down(Pips / 2)}
    - {sort: reminder, words: A monk's Glory awards are halved once more}
    - {sort: reminder, words: 'Starts with only weapons, armor, clothes and tools'}

- id: brash
  name: Brash
  group: mental
  prices: [3]
  prices_for: {lion: [4]}
  effects:
    - sort: power
      name: Willpower when threatened or insulted
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 25 - Honor}
          if_he_fails: [{sort: tell, words: He attacks at once}]

- id: cant_lie
  name: Can't Lie
  group: mental
  prices: [2]
  effects:
    - {sort: reminder, words: Never lies}
    - sort: power
      name: Willpower on hearing a lie
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 20}
          if_he_fails: [{sort: tell, words: He corrects the liar at once}]

- id: compulsion
  name: Compulsion
  group: mental
  prices: [2, 3, 4]
  asks: words
  among: What is the habit?
  effects:
    - sort: power
      name: Willpower against his habit
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 10 + 5 * Ranks Bought}
          if_he_fails: [{sort: tell, words: He gives in}]

- id: consumed_control
  name: Consumed (Control)
  group: mental
  prices: [4]
  prices_for: {spider: [5]}
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Etiquette, Sincerity]}]
      rolled: -1
      kept: -1

- id: consumed_determination
  name: Consumed (Determination)
  group: mental
  prices: [6]
  prices_for: {spider: [7]}
  effects:
    - {sort: switch, switch: cannot, choice: void_on_rolls}

- id: consumed_insight
  name: Consumed (Insight)
  group: mental
  prices: [4]
  prices_for: {spider: [5]}
  asks: skill
  among: school
  effects:
    - sort: power
      name: Willpower against reverie
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 20}
          if_he_fails: [{sort: tell, words: He is entranced until something rouses him}]
    - sort: reminder
      when: [{sort: is, fact: roll, among: [skill]}, {sort: chosen, fact: skill}]
      words: Also roll Willpower against reverie
      at: roll

- id: consumed_knowledge
  name: Consumed (Knowledge)
  group: mental
  prices: [4]
  prices_for: {spider: [5]}
  effects:
    - sort: power
      name: Willpower against a new subject
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 25}
          if_he_fails: [{sort: tell, words: He resolves to study it}]

- id: consumed_perfection
  name: Consumed (Perfection)
  group: mental
  prices: [5]
  prices_for: {crane: [6], spider: [6]}
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [skill, spell]}
      switch: empty_raise

- id: consumed_strength
  name: Consumed (Strength)
  group: mental
  prices: [5]
  prices_for: {spider: [6]}
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: maneuver, among: [called, feint, disarm]}
      switch: empty_raise
    - {sort: roll, when: [{sort: is, fact: skill, among: [Etiquette]}], rolled: -1}

- id: consumed_will
  name: Consumed (Will)
  group: mental
  prices: [4]
  prices_for: {spider: [5]}
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Courtier, Temptation]}]
      rolled: -1
      kept: -1

- id: contrary
  name: Contrary
  group: mental
  prices: [3]
  prices_for: {courtier: [4], imperial: [4]}
  effects:
    - sort: power
      name: Willpower in a tense moment
      action: free
      asks: The TN that the GM sets
      steps:
        - sort: resist
          roll: {trait: willpower, tn: Answer}
          if_he_fails: [{sort: tell, words: He steps in}]

- id: disbeliever
  name: Disbeliever
  group: mental
  prices: [3]
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [social]}, {sort: asked, words: with a shugenja or monk}]
      tn: 5

- id: doubt
  name: Doubt
  group: mental
  prices: [4]
  asks: skill
  among: school
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: chosen, fact: skill}
      switch: empty_raise

- id: driven
  name: Driven
  group: mental
  prices: [2]
  asks: words
  among: What is his goal?
  effects:
    - {sort: reminder, words: 'Will give up anything, honor included, for his goal'}

- id: failure_of_bushido_compassion
  name: Failure of Bushido (Compassion)
  group: mental
  prices: [3]
  prices_for: {ninja: [4]}
  effects:
    - sort: power
      prices: [{points: void}]
      name: Void to act for a social inferior
      action: free
      steps: [{sort: tell, words: He can bring himself to do it}]

- id: failure_of_bushido_courage
  name: Failure of Bushido (Courage)
  group: mental
  prices: [4]
  prices_for: {ninja: [5]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, assessment, focus]}
        - sort: compare
          left: max(target's Glory - Glory, target's Status - Status)
          relation: '>'
          right: 0
      tn: 5
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, assessment, focus]}
        - sort: compare
          left: max(target's Glory - Glory, target's Status - Status)
          relation: <=
          right: 0
        - {sort: asked, words: 'facing a Shadowlands foe, or anyone above him in Glory/Status'}
      tn: 5
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, assessment, focus], negated: true}
        - {sort: asked, words: 'facing a Shadowlands foe, or one above him in Glory/Status'}
      tn: 5

- id: failure_of_bushido_courtesy
  name: Failure of Bushido (Courtesy)
  group: mental
  prices: [4]
  prices_for: {ninja: [5]}
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: asked, words: to apologize or not to offend}
      switch: empty_raise

- id: failure_of_bushido_duty
  name: Failure of Bushido (Duty)
  group: mental
  prices: [6]
  prices_for: {ninja: [7]}
  effects:
    - {sort: switch, switch: cannot, choice: void_on_wounds}

- id: failure_of_bushido_honesty
  name: Failure of Bushido (Honesty)
  group: mental
  prices: [3]
  prices_for: {ninja: [4]}

- id: failure_of_bushido_honor
  name: Failure of Bushido (Honor)
  group: mental
  prices: [3]
  prices_for: {ninja: [4]}
  effects:
    - sort: reminder
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: is, fact: trait, among: [willpower, awareness]}
      words: Adds no Honor Rank against Intimidation or Temptation
      at: roll

- id: failure_of_bushido_sincerity
  name: Failure of Bushido (Sincerity)
  group: mental
  prices: [4]
  prices_for: {ninja: [5]}
  effects:
    - sort: switch
      when:
        - {sort: is, fact: skill, among: [Sincerity]}
        - {sort: asked, words: to be believed}
      switch: empty_raise

- id: fascination
  name: Fascination
  group: mental
  prices: [1]
  asks: words
  among: Which subject?
  effects:
    - {sort: reminder, words: Will stoop even to dishonor to learn about his chosen subject}

- id: frail_mind
  name: Frail Mind
  group: mental
  prices: [3]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: when he answers with Willpower}
      rolled: 2
      on_others: true

- id: greedy
  name: Greedy
  group: mental
  prices: [3]
  prices_for: {mantis: [4]}
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Temptation]}, {sort: asked, words: with a bribe}]
      rolled: 1
      kept: 1
      on_others: true

- id: gullible
  name: Gullible
  group: mental
  prices: [4]
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Sincerity]}, {sort: asked, words: when lying}]
      rolled: 1
      kept: 1
      on_others: true

- id: idealistic
  name: Idealistic
  group: mental
  prices: [2]
  prices_for: {lion: [3]}
  effects:
    - {sort: award, scale: honor, of: losses, amount: 1}

- id: insensitive
  name: Insensitive
  group: mental
  prices: [2]
  prices_for: {scorpion: [3]}
  effects:
    - sort: power
      when: [{sort: asked, words: when it is for no gain and no benefactor}]
      prices: [{points: void}]
      name: Void to risk himself for another
      action: free
      steps: [{sort: tell, words: He can bring himself to do it}]

- id: jealousy
  name: Jealousy
  group: mental
  prices: [3]
  asks: words
  among: Of whom?
  effects:
    - {sort: reminder, words: 'Must outdo his chosen rival at any cost, then finds another'}

- id: lost_love
  name: Lost Love
  group: mental
  prices: [3]
  asks: words
  among: Whom did he lose?
  effects:
    - sort: power
      name: Reminded of the loss
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: roll, tn: 5}
            - sort: power
              prices: [{points: void}]
              name: Collect himself
              action: free
              steps: [{sort: end}]
          duration: {until: ended}
    - {sort: reminder, words: 'Strikes when reminded: twice daily at most, an hour or more apart'}

- id: obtuse
  name: Obtuse
  group: mental
  prices: [3]
  prices_for: {bushi: [4], crab: [4]}
  effects:
    - sort: figure
      when:
        - {sort: is, fact: skill_sort, among: [high]}
        - {sort: is, fact: skill, among: [Investigation, Medicine], negated: true}
      figure: xp_price
      amount: Usual Price

- id: overconfident
  name: Overconfident
  group: mental
  prices: [3]
  prices_for: {lion: [4], mantis: [4]}
  effects:
    - sort: power
      name: Perception when outmatched or outnumbered
      action: free
      steps:
        - sort: resist
          roll: {trait: perception, tn: 20}
          if_he_fails: [{sort: tell, words: He stays and takes them on}]

- id: phobia
  name: Phobia
  group: mental
  prices: [1, 2, 3]
  asks: words
  among: What does he dread?
  effects:
    - sort: power
      name: Facing his dread
      action: free
      steps: [{sort: bestow, effects: [{sort: roll, tn: 5 * Ranks Bought}], duration: {until: ended}}]

- id: softhearted
  name: Soft-Hearted
  group: mental
  prices: [2]
  prices_for: {phoenix: [3]}
  effects:
    - sort: power
      name: Guilt after a killing
      action: free
      steps:
        - sort: bestow
          effects: [{sort: roll, tn: 10}]
          duration: {until: minutes, count: 24 * 60}
    - sort: power
      name: Willpower to kill
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 20}
          if_he_fails: [{sort: tell, words: He cannot bring himself to do it}]
    - sort: reminder
      when: [{sort: is, fact: roll, among: [attack]}]
      words: Before killing a human, roll Willpower to kill
      at: roll
    - {sort: reminder, words: 'If that killed a human, use Guilt after a killing', at: kills}

- id: true_love
  name: True Love
  group: mental
  prices: [3]
  asks: words
  among: Whom does he love?
  effects:
    - sort: power
      prices: [{points: void}]
      name: Void to put duty before his beloved
      action: free
      steps: [{sort: tell, words: He can bring himself to do it}]
