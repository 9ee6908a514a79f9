export const learn = {
  'learn.showCode': 'Show the pseudocode',
  'learn.hideCode': 'Hide the pseudocode',
  'learn.codeNote': 'The running line, with this step’s numbers',
  'learn.code': 'Pseudocode',
  'learn.noRun': 'The numbers appear here once there is a result.',
  'learn.pickHint': 'Click a point to see its numbers.',
  'learn.units.data': 'in the data’s units',
  'learn.units.scaled': 'in scaled units',
  'learn.unitsNote': 'Figures are {{units}}.',
  'learn.table': 'Distance table',
  'learn.table.point': 'Point',
  'learn.table.count': 'Count',
  'learn.table.power': 'Distances',
  'learn.table.plain': 'Plain',
  'learn.table.squared': 'Squared',
  'learn.table.captionPlain': '{{metric}} distances, {{units}}.',
  'learn.table.captionSquared': 'Squared Euclidean distances, {{units}}.',
  'learn.table.centers': '✓ marks the nearest.',
  'learn.table.canopies': '✓ marks those within T1.',
  'learn.table.windows': '✓ marks those within the bandwidth.',
  'learn.table.rows': '✓ marks those within eps.',

  'learn.code.repeat': 'repeat',
  'learn.code.assign': 'give each point to its nearest centre, by {{metric}} distance',

  'learn.work.row': '{{name}} is at x = {{at}}.',
  'learn.work.rowNear': '{{name}} is at x = {{at}}. Its {{count}} nearest centres:',
  'learn.work.joins': 'So {{name}} belongs to cluster {{cluster, plain}}.',
  'learn.work.members_one': 'Cluster {{cluster, plain}} has n = {{count}} point.',
  'learn.work.members_other': 'Cluster {{cluster, plain}} has n = {{count}} points.',
  'learn.work.total':
    'The {{measure}}, summed cluster by cluster over each point x and its own centre c:',

  'learn.numbered': '{{number}}. {{title}}',
  'learn.lessonOf': 'Lesson {{number}} of {{total}}',
  'learn.questionOf': 'Question {{number}} of {{total}}',
  'learn.leave': 'Leave the lesson',
  'learn.right': 'Right.',
  'learn.wrong': 'Not quite.',
  'learn.theAnswer': 'the right answer',
  'learn.yourAnswer': 'your answer',
  'learn.previous': 'Previous',
  'learn.next': 'Next',
  'learn.skip': 'Skip',
  'learn.loading': 'Working it out…',
  'learn.strayed': 'You have changed the settings, so the plot may no longer match this text.',
  'learn.restore': 'Put them back',
  'learn.remember': 'What to remember',
  'learn.score': 'You got {{right}} of {{total}} predictions right.',
  'learn.nextLesson': 'Next lesson',
  'learn.finish': 'Finish',
  'learn.finishNote': 'Finishing brings back your own data and settings.',
  'learn.shares': 'Share of the squared distances',
  'learn.confusion.unmatched': 'Scored by number: {{accuracy, percent}} right',
  'learn.confusion.matched': 'Scored after matching: {{accuracy, percent}} right',
  'learn.confusion.cluster': 'Cluster',
  'learn.reference.data': 'The data',
  'learn.reference.uniform': 'A uniform reference set',
  'learn.reference.table': 'SSE of the data and the reference set',
  'learn.reference.gap': 'Gap from this one set: logₑ({{reference}} / {{data}}) = {{gap}}',
  'learn.race': 'Bounds off and on, measured on this machine',
  'learn.race.rows': 'Rows',
  'learn.race.bounds': 'Bounds',
  'learn.race.off': 'off',
  'learn.race.on': 'on',
  'learn.race.distances': 'Distances',
  'learn.race.ms': 'ms',
  'learn.race.same': 'Best of three tries. Every row got the same cluster both ways.',
  'learn.race.different': 'Best of three tries. Some rows got different clusters.',
  'learn.race.again': 'Measure again',

  'lesson.hand.title': 'K-means by hand',
  'lesson.hand.note': 'Five points, two centres and a pencil',
  'lesson.hand.summary':
    'K-means repeats two moves: points join the nearest centre, then centres move to the mean. Neither move can raise the SSE, so it always stops, though not always at the best answer.',
  'lesson.hand.assign.text':
    'Five points: A (0, 2), B (0, 0), C (1, 0), D (5, 0) and E (5, 2). We want two clusters, so centre 0 starts on A and centre 1 on B. First, each point joins its nearest centre.',
  'lesson.hand.assign.question': 'Which points join centre 0?',
  'lesson.hand.assign.a': 'Only A',
  'lesson.hand.assign.b': 'A and E',
  'lesson.hand.assign.c': 'A, B and C',
  'lesson.hand.assign.why':
    'E is 5 from centre 0 and √29 ≈ 5.39 from centre 1, so it joins centre 0, far as that is. Only the nearest counts. Check the other points in the distance table.',
  'lesson.hand.update.text':
    'Cluster 0 holds A (0, 2) and E (5, 2). Cluster 1 holds B, C and D. Now each centre moves to the mean of its points.',
  'lesson.hand.update.question': 'Where does centre 0 go?',
  'lesson.hand.update.a': 'It stays at (0, 2)',
  'lesson.hand.update.b': 'To (2.2, 0.8)',
  'lesson.hand.update.c': 'To (2.5, 2)',
  'lesson.hand.update.why':
    'Average each coordinate over its own points only: (0 + 5) / 2 and (2 + 2) / 2. A centre need not be a data point. The mean is the place with the least sum of squared distances, or SSE, which falls from {{sseBefore}} to {{sse}}.',
  'lesson.hand.settle.text':
    'The centres are now at (2.5, 2) and (2, 0). Every point looks again for its nearest centre.',
  'lesson.hand.settle.question': 'Which point changes cluster?',
  'lesson.hand.settle.a': 'None',
  'lesson.hand.settle.b': 'A, at (0, 2)',
  'lesson.hand.settle.c': 'D, at (5, 0)',
  'lesson.hand.settle.why':
    'A is 2.5 from its own centre and 2.83 from the other; D is 3 and 3.2. The same points give the same means, so nothing can change again. K-means has converged, with SSE {{sse}}.',
  'lesson.hand.best.text':
    'K-means has stopped with a top cluster and a bottom cluster, and SSE {{sseBefore}}.',
  'lesson.hand.best.question': 'Can two clusters do better?',
  'lesson.hand.best.a': 'No: converged means best',
  'lesson.hand.best.b': 'Yes, by a few per cent',
  'lesson.hand.best.c': 'Yes, with less than half the SSE',
  'lesson.hand.best.why':
    'Left and right, A B C against D E, gives SSE {{sse}}. K-means could not get there from its start, because neither of its moves changed anything: a local optimum. Splitting a cluster and merging two finds it.',

  'lesson.starts.title': 'Bad starts, and ways out',
  'lesson.starts.note': 'Why we iterate, and where that gets stuck',
  'lesson.starts.summary':
    'The exact answer is out of reach, so K-means improves a guess, and the guess matters. k-means++ guesses better, bisecting adds one centre at a time, and split and merge repairs the result. None of them promises the best answer.',
  'lesson.starts.exact.text':
    'We want the {{k}} clusters of these {{rows}} points with the lowest SSE, the sum of squared distances from points to their centres. One sure way is to try every possible grouping.',
  'lesson.starts.exact.question': 'At a billion groupings a second, how long would that take?',
  'lesson.starts.exact.a': 'About a minute',
  'lesson.starts.exact.b': 'About a century',
  'lesson.starts.exact.c': 'Far longer than the age of the universe',
  'lesson.starts.exact.why':
    'The number of groupings has {{digits}} digits, and the problem is NP-hard: no known method is both exact and always quick. So we improve a guess instead. One step costs only n × k × d = {{rows}} × {{k}} × {{dims}} = {{stepCost}} terms, and this run needs {{iterations}} iterations.',
  'lesson.starts.stuck.text':
    'This time the centres start on the first {{k}} rows. Some groups get more than one centre, and some get none.',
  'lesson.starts.stuck.question':
    'Given as many iterations as it wants, will K-means end with one centre in each group?',
  'lesson.starts.stuck.a': 'Yes, it only takes longer',
  'lesson.starts.stuck.b': 'No, it stops with the centres badly shared',
  'lesson.starts.stuck.c': 'No, it never stops',
  'lesson.starts.stuck.why':
    'It stops after {{iterations}} iterations at SSE {{sse}}. A centre feels only its own points, so a spare one never crosses empty space to where it is needed. This is a local optimum, and more iterations change nothing.',
  'lesson.starts.spread.text':
    'The first way out is a better start. k-means++ picks the starting centres one at a time, at random, but not with even chances.',
  'lesson.starts.spread.question': 'Which points should be likeliest to become the next centre?',
  'lesson.starts.spread.a': 'Those far from every centre so far',
  'lesson.starts.spread.b': 'Those in the most crowded place',
  'lesson.starts.spread.c': 'Those near the middle of the data',
  'lesson.starts.spread.why':
    'A point’s chance grows with its squared distance from the nearest centre, so a group with no centre will probably get the next. K-means now ends at SSE {{sse}} instead of {{sseBefore}}.',
  'lesson.starts.bisect.text':
    'The second way never places all the centres at once. Bisecting K-means starts with one cluster and makes the most useful cut, again and again, until there are {{k}}.',
  'lesson.starts.bisect.question': 'Will it, too, waste two centres on one group?',
  'lesson.starts.bisect.a': 'Yes, each cut is still K-means',
  'lesson.starts.bisect.b': 'No, cutting between groups gains more',
  'lesson.starts.bisect.c': 'Yes, it cuts the same cluster each time',
  'lesson.starts.bisect.why':
    'Halving one tight group gains little, and parting two groups gains a lot, so each new centre goes where it is needed: SSE {{sse}} instead of {{sseBefore}}. Its weakness is that a cut through a group is never undone.',
  'lesson.starts.repair.text':
    'The third way repairs the stuck result. Split the clusters with the largest SSE, merge the pairs that cost least, let K-means settle, and keep the move if it helped.',
  'lesson.starts.repair.question': 'From SSE {{sseBefore}}, where does that end?',
  'lesson.starts.repair.a': 'Back where it began',
  'lesson.starts.repair.b': 'A little lower, but still stuck',
  'lesson.starts.repair.c': 'With one centre in each group',
  'lesson.starts.repair.why':
    'A split and a merge together carry a spare centre across the gap, which no ordinary step can do. SSE ends at {{sse}}. Clusterlens uses both k-means++ and this repair unless you turn them off.',

  'lesson.elbow.title': 'How many clusters?',
  'lesson.elbow.note': 'The elbow and the gap statistic',
  'lesson.elbow.summary':
    'SSE falls with k on any data, so its lowest value says nothing. Look for the elbow, and use the gap to ask whether the fall beats what structureless data would give. Sometimes the honest answer is one cluster.',
  'lesson.elbow.falls.text':
    'Here are four groups, and k = 4 fits them with a sum of squared distances, or SSE, of {{sseBefore}}. With real data nobody tells you k. Could we try each k and keep the lowest SSE?',
  'lesson.elbow.falls.question': 'What does SSE do as k goes from 4 to 10?',
  'lesson.elbow.falls.a': 'It rises, because 4 is right',
  'lesson.elbow.falls.b': 'It keeps falling',
  'lesson.elbow.falls.c': 'It stays the same',
  'lesson.elbow.falls.why':
    'It is {{sse}} at k = 10, and would be 0 with a centre on every point. So look at the SSE curve for where the steep fall ends: the elbow, at k = {{elbow}}. After it, new centres only slice real groups.',
  'lesson.elbow.reference.text':
    'How steep a fall is impressive? We need something to compare with: a reference set of as many points, spread evenly over the same box.',
  'lesson.elbow.reference.question': 'From k = 1 to 4, what does the reference set’s SSE do?',
  'lesson.elbow.reference.a': 'It barely moves, as there are no clusters',
  'lesson.elbow.reference.b': 'It falls as far as the data’s',
  'lesson.elbow.reference.c': 'It falls a lot, but less than the data’s',
  'lesson.elbow.reference.why':
    'Cutting up anything lowers its SSE. The gap statistic measures how much better the data does: the natural log of the reference’s SSE over the data’s. Averaged over {{refs}} such sets, the gap curve peaks at k = {{gapPeak}}.',
  'lesson.elbow.nothing.text':
    'Now the data itself is spread evenly. Asked for four clusters, K-means still returns four tidy ones.',
  'lesson.elbow.nothing.question': 'What will the gap curve look like?',
  'lesson.elbow.nothing.a': 'Near 0 for every k',
  'lesson.elbow.nothing.b': 'A clear peak at k = 4',
  'lesson.elbow.nothing.c': 'A steady climb',
  'lesson.elbow.nothing.why':
    'This data is no easier to cluster than its references, so the gap never strays further than {{widestGap}} from 0, and the verdict is no cluster structure. A coloured plot is no evidence that clusters exist.',

  'lesson.scaling.title': 'Why scaling matters',
  'lesson.scaling.note': 'When grams outvote millimetres',
  'lesson.scaling.summary':
    'Distance adds up the columns as plain numbers, so the widest column decides. Scale when the units differ. When they are the same, ask whether a column’s spread is itself information.',
  'lesson.scaling.raw.text':
    'These are {{rows}} penguins of three species, with beak length in millimetres and body mass in grams. K-means gets both columns just as they were recorded.',
  'lesson.scaling.raw.question': 'Which column will decide the clusters?',
  'lesson.scaling.raw.a': 'Beak length',
  'lesson.scaling.raw.b': 'Body mass',
  'lesson.scaling.raw.c': 'Both about equally',
  'lesson.scaling.raw.why':
    'Penguins differ by hundreds of grams but only a few millimetres, and distance ignores units: drawn to scale, they form one thin line. The clusters are just light, medium and heavy, and {{accuracy, percent}} of the birds land with their species.',
  'lesson.scaling.standard.text':
    'Standard scaling subtracts each column’s mean and divides by its standard deviation. It adds no information, and never sees the species.',
  'lesson.scaling.standard.question':
    'What happens to the {{accuracyBefore, percent}} agreement with the species?',
  'lesson.scaling.standard.a': 'It stays the same',
  'lesson.scaling.standard.b': 'It falls, as mass counts for less',
  'lesson.scaling.standard.c': 'It rises a lot',
  'lesson.scaling.standard.why':
    'It reaches {{accuracy, percent}}. Adelie and Chinstrap penguins weigh much the same but have different beaks, and now the beak has an equal say. This is why Clusterlens scales files by default.',
  'lesson.scaling.same.text':
    'These irises have four measurements, all in centimetres. Unscaled, the clusters agree with the species for {{accuracyBefore, percent}} of the flowers.',
  'lesson.scaling.same.question': 'What does standard scaling do here?',
  'lesson.scaling.same.a': 'Agreement falls',
  'lesson.scaling.same.b': 'Nothing, as the units are the same',
  'lesson.scaling.same.c': 'Agreement rises again',
  'lesson.scaling.same.why':
    'It falls to {{accuracy, percent}}. Petal length varied most because it differs between the species. Scaling took that lead away, and gave an equal say to sepal width, which tells them apart poorly. Scaling is a choice about what should count.',

  'lesson.labels.title': 'Scoring against labels',
  'lesson.labels.note': 'Why cluster numbers must be matched first',
  'lesson.labels.summary':
    'Cluster numbers are arbitrary names. Match clusters to labels one to one before counting accuracy, or use a score that ignores names, such as the adjusted Rand index.',
  'lesson.labels.naive.text':
    'K-means has found three good clusters of irises without seeing their species. To score it, number the species 0, 1 and 2, and count the flowers whose cluster number equals their species number.',
  'lesson.labels.naive.question': 'What will that score tell us?',
  'lesson.labels.naive.a': 'It will be high, as the clusters are good',
  'lesson.labels.naive.b': 'Little: even good clusters can score badly',
  'lesson.labels.naive.c': 'It will be exactly one in three',
  'lesson.labels.naive.why':
    'It is {{unmatched, percent}}. Yet each species sits mostly in one cluster, as the table shows. The big counts are just not in the ticked cells, because K-means never knew which species we call 0.',
  'lesson.labels.reseed.text':
    'Run K-means again with another random seed. It finds practically the same three groups.',
  'lesson.labels.reseed.question': 'Must the score stay at about {{unmatchedBefore, percent}}?',
  'lesson.labels.reseed.a': 'No, the numbers may be dealt differently',
  'lesson.labels.reseed.b': 'Yes: same groups, same score',
  'lesson.labels.reseed.c': 'No, a second run always scores higher',
  'lesson.labels.reseed.why':
    'Now it is {{unmatched, percent}}. A cluster’s number only records the order in which its centre was placed. A score that changes when the groups do not is measuring luck.',
  'lesson.labels.match.text':
    'So pair each cluster with a different species, in the way that gets the most flowers right. You can work it out from the table.',
  'lesson.labels.match.question': 'What is the accuracy after matching?',
  'lesson.labels.match.a': 'About 50%',
  'lesson.labels.match.b': 'About 90%',
  'lesson.labels.match.c': '100%',
  'lesson.labels.match.why':
    'From {{unmatched, percent}} to {{accuracy, percent}}, and not one flower changed cluster. The mistakes that remain are real: two of the species overlap. Labels, in the Quality tab, does this matching for your own data.',
  'lesson.labels.extra.text':
    'Now ask for six clusters. They will be smaller and tighter, but there are still only three species.',
  'lesson.labels.extra.question':
    'What happens to the matched accuracy of {{accuracyBefore, percent}}?',
  'lesson.labels.extra.a': 'It rises',
  'lesson.labels.extra.b': 'It stays the same',
  'lesson.labels.extra.c': 'It falls',
  'lesson.labels.extra.why':
    'It falls to {{accuracy, percent}}: each species takes one cluster, and the rest count as wrong. That is on purpose. If clusters could share a label, one cluster for every flower would score 100%.',

  'lesson.shapes.title': 'Where K-means fails',
  'lesson.shapes.note': 'And where DBSCAN or mean shift works',
  'lesson.shapes.summary':
    'Each method has its own idea of a cluster. K-means looks for round groups of similar width, mean shift for peaks of density, and DBSCAN for connected crowds of similar density. Choose the idea that fits your data.',
  'lesson.shapes.moons.text':
    'Anyone can see two moons here. We give K-means every help: the right k, a good start, and split and merge.',
  'lesson.shapes.moons.question': 'Will it find the moons?',
  'lesson.shapes.moons.a': 'Yes, exactly',
  'lesson.shapes.moons.b': 'Only with a luckier start',
  'lesson.shapes.moons.c': 'No, from any start',
  'lesson.shapes.moons.why':
    'The border between two centres is always a straight line, and no straight line parts these moons. It gets {{accuracy, percent}} of the points right. The search did not fail: SSE is the wrong goal for this shape.',
  'lesson.shapes.chain.text':
    'DBSCAN has no centres and no k. A cluster starts at a crowded point and spreads to its neighbours, and to theirs, for as long as they are crowded too.',
  'lesson.shapes.chain.question': 'What will it find?',
  'lesson.shapes.chain.a': 'The two moons',
  'lesson.shapes.chain.b': 'One cluster of everything',
  'lesson.shapes.chain.c': 'Many small round clusters',
  'lesson.shapes.chain.why':
    'Short hops lead all the way along a moon, but none crosses the gap. It finds {{k}} clusters and gets {{accuracy, percent}} of the points right, however they bend.',
  'lesson.shapes.sizes.text':
    'These three groups are all round, but one is far wider and fuller than the others. We ask K-means for three clusters.',
  'lesson.shapes.sizes.question': 'Where will its centres end up?',
  'lesson.shapes.sizes.a': 'One in each group',
  'lesson.shapes.sizes.b': 'Two in the big group',
  'lesson.shapes.sizes.c': 'All three in the big group',
  'lesson.shapes.sizes.why':
    'Halving the big group saves more SSE than parting the small ones, so the small ones share a centre. Only {{accuracy, percent}} of the points are right.',
  'lesson.shapes.peaks.text':
    'Mean shift scatters round windows over the same data. Each moves to the mean of the points inside it, over and over, and so climbs to where they are densest.',
  'lesson.shapes.peaks.question': 'Where will the windows gather?',
  'lesson.shapes.peaks.a': 'All in the big group',
  'lesson.shapes.peaks.b': 'At two places in the big group',
  'lesson.shapes.peaks.c': 'At one place in each group',
  'lesson.shapes.peaks.why':
    'A window sees only what is near, so a small peak holds it as well as a large one: {{k}} clusters, and {{accuracy, percent}} right. Instead of k you choose the bandwidth. Try 4, and the small groups blur into one.',
  'lesson.shapes.densities.text':
    'One of these groups is much sparser than the other two. K-means gets {{accuracyBefore, percent}} right. Now try DBSCAN, with a radius that suits the tight groups.',
  'lesson.shapes.densities.question': 'What becomes of the sparse group?',
  'lesson.shapes.densities.a': 'Most of it is called noise',
  'lesson.shapes.densities.b': 'It becomes one cluster',
  'lesson.shapes.densities.c': 'It joins a tight group',
  'lesson.shapes.densities.why':
    'DBSCAN has one standard of crowding for the whole plot, and the sparse group falls short of it. {{noise}} points are noise, and {{accuracy, percent}} are right. No method wins everywhere.',

  'lesson.soft.title': 'Soft and hard assignment',
  'lesson.soft.note': 'How a Gaussian mixture shares a point',
  'lesson.soft.summary':
    'K-means gives each point to one cluster, however close the call. A mixture shares it by probability, which shows where the doubt lies. Its clusters can also stretch and turn, and that is what lets it follow long groups.',
  'lesson.soft.hard.text':
    'These two groups overlap, and K-means has drawn a border between them. Some points lie almost on it.',
  'lesson.soft.hard.question': 'How much does such a point pull on the centre across the border?',
  'lesson.soft.hard.a': 'Almost as much as on its own',
  'lesson.soft.hard.b': 'A little, since it is further away',
  'lesson.soft.hard.c': 'Not at all',
  'lesson.soft.hard.why':
    'A centre is the plain mean of its own points. A point counts fully on one side and not at all on the other, however narrowly it got there. That is hard assignment.',
  'lesson.soft.share.text':
    'A Gaussian mixture starts from those clusters and fits a bell-shaped hill to each. Its E step then asks how likely each hill makes every point.',
  'lesson.soft.share.question': 'What happens to a point where the hills are equally high?',
  'lesson.soft.share.a': 'It is left out as noise',
  'lesson.soft.share.b': 'Each cluster gets about half of it',
  'lesson.soft.share.c': 'It goes wholly to the nearer centre',
  'lesson.soft.share.why':
    'The least certain point belongs only {{weakest, percent}} to its cluster, and its colour is a blend. In the M step it pulls on both means, by its share of each. That is soft assignment.',
  'lesson.soft.doubt.text': 'Every one of the {{rows}} points now has a share in both clusters.',
  'lesson.soft.doubt.question': 'How many are less than 90% sure of theirs?',
  'lesson.soft.doubt.a': 'Nearly all of them',
  'lesson.soft.doubt.b': 'A minority, where the groups meet',
  'lesson.soft.doubt.c': 'Only one or two',
  'lesson.soft.doubt.why':
    '{{doubtful}} of the {{rows}}. A Gaussian falls away so fast that elsewhere one cluster takes almost everything. Press “Most doubtful” to list them.',
  'lesson.soft.stretch.text':
    'These three groups are long and slanted, and K-means gets only {{accuracyBefore, percent}} of the points right. A mixture also refits the shape of each cluster in every M step.',
  'lesson.soft.stretch.question': 'What will it find?',
  'lesson.soft.stretch.a': 'The three long groups',
  'lesson.soft.stretch.b': 'The same clusters, with blurred borders',
  'lesson.soft.stretch.c': 'One long cluster',
  'lesson.soft.stretch.why':
    'The ellipses turn and stretch until each lies along a group, and {{accuracy, percent}} of the points are right. Distance is now measured in each cluster’s own standard deviations.',
  'lesson.soft.round.text':
    'Was it the sharing that helped, or the shapes? Keep the soft assignment, but make every Gaussian round.',
  'lesson.soft.round.question': 'Will it still find the three groups?',
  'lesson.soft.round.a': 'Yes, the sharing is enough',
  'lesson.soft.round.b': 'Yes, but in more steps',
  'lesson.soft.round.c': 'No',
  'lesson.soft.round.why':
    'Only {{accuracy, percent}} of the points are right. Soft assignment measures doubt, but it is the covariance that lets a cluster fit a long group.',

  'lesson.speed.title': 'Why it is fast',
  'lesson.speed.note': 'Skipping distances, counted and timed',
  'lesson.speed.summary':
    'Plain K-means measures n × k distances in every iteration, though few points change cluster. Bounds prove that most cannot, and skip them. The answer is the same, and the work is less.',
  'lesson.speed.waste.text':
    'With {{rows}} points and {{k}} centres, plain K-means measures {{perPass}} distances in every iteration, to see which points should change cluster.',
  'lesson.speed.waste.question': 'By iteration {{late}}, how many points still change?',
  'lesson.speed.waste.a': 'About half',
  'lesson.speed.waste.b': 'About one in five',
  'lesson.speed.waste.c': 'Fewer than one in twenty',
  'lesson.speed.waste.why':
    'Only {{lateChanges}} do, or {{lateShare, percent}}. The centres soon slow to a creep, and only points near a border can change sides. Most of this run’s {{distances}} distances confirm what was already known.',
  'lesson.speed.bounds.text':
    'Say a point is 1 from its centre and 5 from the next nearest, and then no centre moves more than 0.5. Its own is now at most 1.5 away and every other at least 4.5, so we skip it. Such limits are called bounds.',
  'lesson.speed.bounds.question': 'What does skipping do to the result?',
  'lesson.speed.bounds.a': 'Nothing at all',
  'lesson.speed.bounds.b': 'SSE ends a little higher',
  'lesson.speed.bounds.c': 'It takes more iterations',
  'lesson.speed.bounds.why':
    'The triangle inequality makes each skip a proof. SSE was {{sseBefore}} and is {{sse}}, after the same {{iterations}} iterations, but with {{distances}} distances instead of {{distancesBefore}}.',
  'lesson.speed.sizes.text':
    'Now time it on your own machine, at several sizes, with bounds off and on. Every fit runs for {{raceIterations}} iterations, then assigns the points once more.',
  'lesson.speed.sizes.question':
    'With bounds off, ten times the rows need how many times the distances?',
  'lesson.speed.sizes.a': 'About 3 times',
  'lesson.speed.sizes.b': '10 times',
  'lesson.speed.sizes.c': '100 times',
  'lesson.speed.sizes.why':
    'Points are compared with centres, never with each other, so the work grows in step with the rows. Bounds cut it at every size. Expect time to fall less than the count does, because checking a bound takes time too.',

  'lesson.tree.title': 'Reading a dendrogram',
  'lesson.tree.note': 'Heights, cuts and linkages',
  'lesson.tree.summary':
    'Read a dendrogram by its heights, not by its left-to-right order. A cut across it gives clusters, and long stems show where to cut. The linkage decides what “close” means, and every table gets a tree, whether or not it has groups.',
  'lesson.tree.height.text':
    'Hierarchical clustering merges the two closest groups, again and again. The dendrogram draws each merge as a bar at the distance that it bridged.',
  'lesson.tree.height.question': 'At what height do A and E first share a group?',
  'lesson.tree.height.a': '2',
  'lesson.tree.height.b': '4',
  'lesson.tree.height.c': '5',
  'lesson.tree.height.why':
    'Follow both stems up until they meet, at 4. A and E are 5 apart, but single linkage measures between the groups’ nearest points, C and D. Standing side by side along the bottom means nothing: any fork can be flipped.',
  'lesson.tree.cut.text':
    'A level line across the tree undoes every merge above it. What still hangs together below the line is a cluster.',
  'lesson.tree.cut.question': 'How many clusters does a cut at height 3 give?',
  'lesson.tree.cut.a': 'Two',
  'lesson.tree.cut.b': 'Three',
  'lesson.tree.cut.c': 'Five',
  'lesson.tree.cut.why':
    'The line crosses {{k}} stems, so there are {{k}} clusters. Any height between 2 and 4 gives the same ones. Drag the cut to try others: choosing it is choosing k.',
  'lesson.tree.gap.text':
    'With {{rows}} points, only the top of the tree is drawn. A long stem is a group that went a long time without merging.',
  'lesson.tree.gap.question': 'Which cut passes through the tallest stretch with no merge in it?',
  'lesson.tree.gap.a': 'Two clusters',
  'lesson.tree.gap.b': 'Four clusters',
  'lesson.tree.gap.c': 'Eight clusters',
  'lesson.tree.gap.why':
    'Below the stretch, merges join near neighbours; above it, they must cross empty space. The cut gives {{k}} clusters and gets {{accuracy, percent}} of the points right.',
  'lesson.tree.linkage.text':
    'Ward’s linkage prefers round, compact groups, as K-means does, so it cuts across these moons. Single linkage looks only at the nearest two points of each pair of groups.',
  'lesson.tree.linkage.question': 'What will single linkage give at k = 2?',
  'lesson.tree.linkage.a': 'The same as Ward',
  'lesson.tree.linkage.b': 'A left half and a right half',
  'lesson.tree.linkage.c': 'The two moons',
  'lesson.tree.linkage.why':
    'Short links lead all along a moon before any crosses the gap, so accuracy goes from {{accuracyBefore, percent}} to {{accuracy, percent}}. The price is that a few stray points between the moons would chain them together.',
  'lesson.tree.nothing.text':
    'These points are spread evenly, with no groups at all. Yet Ward’s tree has long stems near its top.',
  'lesson.tree.nothing.question': 'What does a cut into four give?',
  'lesson.tree.nothing.a': 'Nothing: the method refuses',
  'lesson.tree.nothing.b': 'One big cluster and three stray points',
  'lesson.tree.nothing.c': 'Four tidy clusters',
  'lesson.tree.nothing.why':
    'Four patches of one even spread. Ward’s heights grow with the groups’ sizes, so its top stems are always long. A tree is no proof of groups: check the plot too.',

  'lesson.picture.title': 'A picture in k colours',
  'lesson.picture.note': 'Pixels as points, and centres as a palette',
  'lesson.picture.summary':
    'A pixel is a point in the cube of red, green and blue, so the centres are a palette. K-means spends its colours where the squared error is greatest, which need not be where you look. Open a picture of your own, and drag k.',
  'lesson.picture.two.text':
    'Each of the picture’s {{rows}} pixels is a row of three numbers: its red, green and blue. The cube shows each at its colour. We ask for two clusters, and paint every pixel as its centre.',
  'lesson.picture.two.question': 'Which two colours do we end with?',
  'lesson.picture.two.a': 'The two most frequent',
  'lesson.picture.two.b': 'The averages of two groups of pixels',
  'lesson.picture.two.c': 'The lightest and the darkest',
  'lesson.picture.two.why':
    'A centre is a mean, so it is a blend that no pixel needs to have. Watch the two colours change as the centres move. Places in the picture play no part: far-apart pixels of one colour share a cluster.',
  'lesson.picture.sail.text':
    'Now there are four colours to spend. The sail is the only green thing, and covers less than 1% of the picture.',
  'lesson.picture.sail.question': 'What happens to the sail?',
  'lesson.picture.sail.a': 'It stays green, since it stands out',
  'lesson.picture.sail.b': 'It is left out as noise',
  'lesson.picture.sail.c': 'It takes the colour of something larger',
  'lesson.picture.sail.why':
    'Every pixel counts the same in the SSE. A small gain on thousands of pixels of sky and water outweighs a large gain on the sail. K-means has no noise, so the sail joins its nearest centre.',
  'lesson.picture.bits.text':
    'A pixel’s three numbers take 24 bits. With a palette, a pixel needs only the number of its cluster. Let us allow 16 colours.',
  'lesson.picture.bits.question': 'How many bits does a pixel need then?',
  'lesson.picture.bits.a': '4',
  'lesson.picture.bits.b': '8',
  'lesson.picture.bits.c': '16',
  'lesson.picture.bits.why':
    'Four bits count from 0 to 15, so the pixels take a sixth of the room. The SSE falls from {{sseBefore}} to {{sse}}, and the sail is now worth a colour of its own. The price is the bands in the sky.',
};
