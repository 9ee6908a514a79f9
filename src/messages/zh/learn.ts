import type { learn as english } from '../en/learn';

export const learn: Record<keyof typeof english, string> = {
  'learn.showCode': '显示伪代码',
  'learn.hideCode': '隐藏伪代码',
  'learn.codeNote': '正在执行的一行，以及这一步的数字',
  'learn.code': '伪代码',
  'learn.noRun': '有了结果之后，这里会显示计算过程。',
  'learn.pickHint': '点击一个点，查看它的计算过程。',
  'learn.units.data': '按数据原单位',
  'learn.units.scaled': '按缩放后的单位',
  'learn.unitsNote': '以上数字{{units}}计算。',
  'learn.table': '距离表',
  'learn.table.point': '点',
  'learn.table.count': '个数',
  'learn.table.power': '距离形式',
  'learn.table.plain': '距离',
  'learn.table.squared': '平方',
  'learn.table.captionPlain': '{{metric}}距离，{{units}}。',
  'learn.table.captionSquared': '欧氏距离的平方，{{units}}。',
  'learn.table.centers': '✓ 表示最近。',
  'learn.table.canopies': '✓ 表示在 T1 以内。',
  'learn.table.windows': '✓ 表示在带宽以内。',
  'learn.table.rows': '✓ 表示在 eps 以内。',

  'learn.code.repeat': '重复',
  'learn.code.assign': '按{{metric}}距离，把每个点分给最近的中心',

  'learn.work.row': '{{name}} 位于 x = {{at}}。',
  'learn.work.rowNear': '{{name}} 位于 x = {{at}}。离它最近的 {{count}} 个中心：',
  'learn.work.joins': '所以 {{name}} 属于簇 {{cluster, plain}}。',
  'learn.work.members_one': '簇 {{cluster, plain}} 有 n = {{count}} 个点。',
  'learn.work.members_other': '簇 {{cluster, plain}} 有 n = {{count}} 个点。',
  'learn.work.total': '逐簇累加每个点 x 相对其中心 c 的 {{measure}}：',

  'learn.numbered': '{{number}}. {{title}}',
  'learn.lessonOf': '第 {{number}} 课，共 {{total}} 课',
  'learn.questionOf': '第 {{number}} 题，共 {{total}} 题',
  'learn.leave': '退出课程',
  'learn.right': '答对了。',
  'learn.wrong': '不太对。',
  'learn.theAnswer': '正确答案',
  'learn.yourAnswer': '你的答案',
  'learn.previous': '上一题',
  'learn.next': '下一题',
  'learn.skip': '跳过',
  'learn.loading': '正在计算…',
  'learn.strayed': '你更改了设置，图可能与这段文字不再对应。',
  'learn.restore': '恢复课程设置',
  'learn.remember': '要点',
  'learn.score': '你猜对了 {{total}} 题中的 {{right}} 题。',
  'learn.nextLesson': '下一课',
  'learn.finish': '完成',
  'learn.finishNote': '完成后会恢复你自己的数据和设置。',
  'learn.shares': '在距离平方中所占的比例',
  'learn.confusion.unmatched': '按编号计分：正确率 {{accuracy, percent}}',
  'learn.confusion.matched': '匹配后计分：正确率 {{accuracy, percent}}',
  'learn.confusion.cluster': '簇',
  'learn.reference.data': '数据',
  'learn.reference.uniform': '均匀参考集',
  'learn.reference.table': '数据与参考集的 SSE',
  'learn.reference.gap': '由这一个参考集得到的间隔：logₑ({{reference}} / {{data}}) = {{gap}}',
  'learn.race': '在本机上实测：关闭与开启距离界',
  'learn.race.rows': '行数',
  'learn.race.bounds': '距离界',
  'learn.race.off': '关',
  'learn.race.on': '开',
  'learn.race.distances': '距离次数',
  'learn.race.ms': '毫秒',
  'learn.race.same': '取三次中最快的一次。两种方式下每一行的簇都相同。',
  'learn.race.different': '取三次中最快的一次。有些行的簇不同。',
  'learn.race.again': '重新测量',

  'lesson.hand.title': '手算 K-means',
  'lesson.hand.note': '五个点、两个中心、一支笔',
  'lesson.hand.summary':
    'K-means 反复做两件事：点归入最近的中心，中心移到均值。两者都不会增大 SSE，所以它总会停下，但不一定停在最好的答案上。',
  'lesson.hand.assign.text':
    '有五个点：A (0, 2)、B (0, 0)、C (1, 0)、D (5, 0) 和 E (5, 2)。我们要分成两个簇，于是让中心 0 从 A 出发，中心 1 从 B 出发。第一步，每个点归入最近的中心。',
  'lesson.hand.assign.question': '哪些点会归入中心 0？',
  'lesson.hand.assign.a': '只有 A',
  'lesson.hand.assign.b': 'A 和 E',
  'lesson.hand.assign.c': 'A、B 和 C',
  'lesson.hand.assign.why':
    'E 到中心 0 的距离是 5，到中心 1 是 √29 ≈ 5.39，所以尽管很远，它仍归入中心 0：只看谁更近。其余各点可以对照距离表检查。',
  'lesson.hand.update.text':
    '簇 0 有 A (0, 2) 和 E (5, 2)，簇 1 有 B、C、D。现在每个中心移到所属点的均值。',
  'lesson.hand.update.question': '中心 0 会移到哪里？',
  'lesson.hand.update.a': '留在 (0, 2)',
  'lesson.hand.update.b': '移到 (2.2, 0.8)',
  'lesson.hand.update.c': '移到 (2.5, 2)',
  'lesson.hand.update.why':
    '只对它自己的点逐个坐标求平均：(0 + 5) / 2 和 (2 + 2) / 2。中心不必是数据点。均值是使距离平方和（SSE）最小的位置，SSE 因此从 {{sseBefore}} 降到 {{sse}}。',
  'lesson.hand.settle.text': '两个中心现在位于 (2.5, 2) 和 (2, 0)。每个点重新寻找最近的中心。',
  'lesson.hand.settle.question': '哪个点会换簇？',
  'lesson.hand.settle.a': '都不会',
  'lesson.hand.settle.b': 'A (0, 2)',
  'lesson.hand.settle.c': 'D (5, 0)',
  'lesson.hand.settle.why':
    'A 到自己的中心是 2.5，到另一个是 2.83；D 则是 3 和 3.2。点不变，均值就不变，此后不会再有任何变化。K-means 已经收敛，SSE 为 {{sse}}。',
  'lesson.hand.best.text': 'K-means 停下了，得到上、下两个簇，SSE 为 {{sseBefore}}。',
  'lesson.hand.best.question': '两个簇还能分得更好吗？',
  'lesson.hand.best.a': '不能：收敛就是最优',
  'lesson.hand.best.b': '能，好几个百分点',
  'lesson.hand.best.c': '能，SSE 不到现在的一半',
  'lesson.hand.best.why':
    '按左右来分，A、B、C 一组，D、E 一组，SSE 只有 {{sse}}。从原来的起点出发，K-means 的两个动作到不了这里，这就是局部最优。先分裂一个簇、再合并两个簇，就能找到它。',

  'lesson.starts.title': '糟糕的起点与出路',
  'lesson.starts.note': '为什么要迭代，又会卡在哪里',
  'lesson.starts.summary':
    '精确解遥不可及，所以 K-means 只能不断改进一个猜测，而猜测的好坏很重要。k-means++ 猜得更好，二分法每次只加一个中心，分裂与合并则在事后修补。它们都不保证得到最优解。',
  'lesson.starts.exact.text':
    '我们想把这 {{rows}} 个点分成 {{k}} 个簇，并使 SSE（各点到所属中心的距离平方和）最小。一个万无一失的办法是试遍所有分法。',
  'lesson.starts.exact.question': '每秒试十亿种分法，需要多久？',
  'lesson.starts.exact.a': '大约一分钟',
  'lesson.starts.exact.b': '大约一百年',
  'lesson.starts.exact.c': '远远超过宇宙的年龄',
  'lesson.starts.exact.why':
    '分法的总数有 {{digits}} 位，而且这个问题是 NP 难的：没有已知的方法既精确又总是很快。所以我们改为不断改进一个猜测。每一步只需算 n × k × d = {{rows}} × {{k}} × {{dims}} = {{stepCost}} 项，这次运行只用了 {{iterations}} 次迭代。',
  'lesson.starts.stuck.text':
    '这一次，中心从前 {{k}} 行出发。有的群分到不止一个中心，有的一个也没有。',
  'lesson.starts.stuck.question': '不限迭代次数，K-means 最终能让每个群各有一个中心吗？',
  'lesson.starts.stuck.a': '能，只是慢一些',
  'lesson.starts.stuck.b': '不能，它会停在分配不均的状态',
  'lesson.starts.stuck.c': '不能，它永远停不下来',
  'lesson.starts.stuck.why':
    '它在 {{iterations}} 次迭代后停下，SSE 为 {{sse}}。中心只受自己的点牵引，多余的中心不会越过空白地带去需要它的地方。这就是局部最优，再多迭代也无济于事。',
  'lesson.starts.spread.text':
    '第一条出路是选更好的起点。k-means++ 逐个随机挑选初始中心，但各点的机会并不均等。',
  'lesson.starts.spread.question': '哪些点最应该被选为下一个中心？',
  'lesson.starts.spread.a': '远离所有已有中心的点',
  'lesson.starts.spread.b': '最密集处的点',
  'lesson.starts.spread.c': '靠近数据正中的点',
  'lesson.starts.spread.why':
    '一个点被选中的概率与它到最近中心的距离平方成正比，所以还没有中心的群很可能得到下一个。现在 K-means 最终的 SSE 是 {{sse}}，而不是 {{sseBefore}}。',
  'lesson.starts.bisect.text':
    '第二条出路是不一次放下所有中心。二分 K-means 从一个簇开始，反复执行收益最大的那次切分，直到有 {{k}} 个簇。',
  'lesson.starts.bisect.question': '它也会在同一个群上浪费两个中心吗？',
  'lesson.starts.bisect.a': '会，每次切分仍是 K-means',
  'lesson.starts.bisect.b': '不会，在群与群之间切分收益更大',
  'lesson.starts.bisect.c': '会，它每次都切同一个簇',
  'lesson.starts.bisect.why':
    '把一个紧凑的群切成两半收益很小，分开两个群收益很大，所以每个新中心都用在了刀刃上：SSE 是 {{sse}}，而不是 {{sseBefore}}。它的弱点是，一旦切穿了某个群，就再也无法撤销。',
  'lesson.starts.repair.text':
    '第三条出路是修补卡住的结果：分裂 SSE 最大的簇，合并代价最小的簇对，让 K-means 重新收敛，有改进就保留。',
  'lesson.starts.repair.question': '从 SSE {{sseBefore}} 出发，最后会怎样？',
  'lesson.starts.repair.a': '回到原处',
  'lesson.starts.repair.b': '略有下降，但仍然卡住',
  'lesson.starts.repair.c': '每个群各有一个中心',
  'lesson.starts.repair.why':
    '一次分裂加一次合并，相当于把多余的中心搬过了空白地带，这是普通迭代做不到的。SSE 最终为 {{sse}}。除非你关闭，Clusterlens 会同时使用 k-means++ 和这种修补。',

  'lesson.elbow.title': '该分几个簇？',
  'lesson.elbow.note': '肘部与间隔统计量',
  'lesson.elbow.summary':
    '在任何数据上 SSE 都随 k 下降，所以它的最小值说明不了什么。要找肘部，并用间隔统计量检验这种下降是否胜过没有结构的数据。有时，诚实的答案是只有一个簇。',
  'lesson.elbow.falls.text':
    '这里有四个群，k = 4 时距离平方和（SSE）为 {{sseBefore}}。面对真实数据，没有人会告诉你 k。能不能把每个 k 都试一遍，取 SSE 最小的？',
  'lesson.elbow.falls.question': 'k 从 4 增加到 10，SSE 会怎样？',
  'lesson.elbow.falls.a': '上升，因为 4 才是对的',
  'lesson.elbow.falls.b': '继续下降',
  'lesson.elbow.falls.c': '保持不变',
  'lesson.elbow.falls.why':
    'k = 10 时它是 {{sse}}；若每个点各有一个中心，就是 0。所以要在 SSE 曲线上找陡降结束的地方，也就是肘部，这里是 k = {{elbow}}。此后新增的中心只是在切碎真正的群。',
  'lesson.elbow.reference.text':
    '下降多陡才算显著？我们需要一个对照：把同样多的点均匀撒在同一个范围内，作为参考集。',
  'lesson.elbow.reference.question': 'k 从 1 增加到 4，参考集的 SSE 会怎样？',
  'lesson.elbow.reference.a': '几乎不变，因为没有簇',
  'lesson.elbow.reference.b': '和数据降得一样多',
  'lesson.elbow.reference.c': '大幅下降，但不如数据降得多',
  'lesson.elbow.reference.why':
    '任何东西切开后 SSE 都会下降。间隔统计量衡量数据比参考集好多少：参考集与数据的 SSE 之比的自然对数。对 {{refs}} 个参考集取平均后，间隔曲线在 k = {{gapPeak}} 处最高。',
  'lesson.elbow.nothing.text':
    '现在数据本身就是均匀分布的。要它分四个簇，K-means 照样给出四个整齐的簇。',
  'lesson.elbow.nothing.question': '间隔曲线会是什么样？',
  'lesson.elbow.nothing.a': '对每个 k 都接近 0',
  'lesson.elbow.nothing.b': '在 k = 4 处有明显的峰',
  'lesson.elbow.nothing.c': '稳步上升',
  'lesson.elbow.nothing.why':
    '这份数据并不比参考集更容易聚类，所以间隔偏离 0 从不超过 {{widestGap}}，结论是没有簇结构。一张五颜六色的图并不能证明簇的存在。',

  'lesson.scaling.title': '为什么要缩放',
  'lesson.scaling.note': '当“克”压过了“毫米”',
  'lesson.scaling.summary':
    '距离把各列当作纯数字相加，所以由变化最大的那一列说了算。单位不同时要缩放；单位相同时，先想想某一列变化大是否本身就是信息。',
  'lesson.scaling.raw.text':
    '这是三个物种的 {{rows}} 只企鹅，喙长以毫米计，体重以克计。K-means 直接使用这两列的原始数值。',
  'lesson.scaling.raw.question': '哪一列会决定聚类结果？',
  'lesson.scaling.raw.a': '喙长',
  'lesson.scaling.raw.b': '体重',
  'lesson.scaling.raw.c': '两者差不多',
  'lesson.scaling.raw.why':
    '企鹅之间体重相差几百克，喙长却只差几毫米，而距离并不理会单位：按真实比例画出来，它们只是一条细线。这些簇只是轻、中、重三档，只有 {{accuracy, percent}} 的企鹅与同类分在一起。',
  'lesson.scaling.standard.text':
    '标准化是把每一列减去均值，再除以标准差。它不增加任何信息，也看不到物种。',
  'lesson.scaling.standard.question': '与物种 {{accuracyBefore, percent}} 的吻合率会怎样？',
  'lesson.scaling.standard.a': '保持不变',
  'lesson.scaling.standard.b': '下降，因为体重的作用变小了',
  'lesson.scaling.standard.c': '大幅上升',
  'lesson.scaling.standard.why':
    '它达到了 {{accuracy, percent}}。阿德利企鹅和帽带企鹅体重相近，喙却不同，而现在喙长有了同等的发言权。这就是 Clusterlens 默认对文件做缩放的原因。',
  'lesson.scaling.same.text':
    '这些鸢尾花有四项测量值，单位都是厘米。不缩放时，{{accuracyBefore, percent}} 的花所在的簇与物种吻合。',
  'lesson.scaling.same.question': '标准化在这里效果如何？',
  'lesson.scaling.same.a': '吻合率下降',
  'lesson.scaling.same.b': '没有影响，因为单位相同',
  'lesson.scaling.same.c': '吻合率再次上升',
  'lesson.scaling.same.why':
    '它降到了 {{accuracy, percent}}。花瓣长度变化最大，正是因为它在物种之间差别大。缩放抹掉了这个优势，还让区分力很弱的萼片宽度有了同等的发言权。缩放是在选择“什么更重要”。',

  'lesson.labels.title': '用标签来评分',
  'lesson.labels.note': '为什么要先匹配簇编号',
  'lesson.labels.summary':
    '簇编号只是随意起的名字。计算准确率之前，要先把簇与标签一一匹配；或者改用不看名字的指标，例如调整兰德指数。',
  'lesson.labels.naive.text':
    'K-means 没有看物种，就把鸢尾花分成了三个不错的簇。为了评分，我们把物种编号为 0、1、2，再数一数有多少朵花的簇编号等于物种编号。',
  'lesson.labels.naive.question': '这个分数能说明什么？',
  'lesson.labels.naive.a': '分数会很高，因为簇分得好',
  'lesson.labels.naive.b': '说明不了什么：好的簇也可能得低分',
  'lesson.labels.naive.c': '分数恰好是三分之一',
  'lesson.labels.naive.why':
    '分数是 {{unmatched, percent}}。可是从表中看，每个物种的大部分都在同一个簇里。只是大的数字不在打勾的格子里，因为 K-means 并不知道我们把哪个物种叫作 0。',
  'lesson.labels.reseed.text': '换一个随机种子再运行 K-means，它找到的几乎还是这三个群。',
  'lesson.labels.reseed.question': '分数一定还在 {{unmatchedBefore, percent}} 左右吗？',
  'lesson.labels.reseed.a': '不一定，编号可能换了',
  'lesson.labels.reseed.b': '一定：群相同，分数就相同',
  'lesson.labels.reseed.c': '不一定，第二次运行总是更高',
  'lesson.labels.reseed.why':
    '现在是 {{unmatched, percent}}。簇的编号只反映它的中心是第几个放下的。群没有变而分数变了，这样的分数衡量的只是运气。',
  'lesson.labels.match.text':
    '所以，要给每个簇配一个不同的物种，并让分对的花最多。你可以根据表格算出来。',
  'lesson.labels.match.question': '匹配之后准确率是多少？',
  'lesson.labels.match.a': '大约 50%',
  'lesson.labels.match.b': '大约 90%',
  'lesson.labels.match.c': '100%',
  'lesson.labels.match.why':
    '从 {{unmatched, percent}} 变成 {{accuracy, percent}}，而没有一朵花换过簇。剩下的错误是真实的：有两个物种彼此重叠。“质量”页中的“标签”可以对你自己的数据做同样的匹配。',
  'lesson.labels.extra.text': '现在改成六个簇。簇会更小、更紧凑，但物种仍然只有三个。',
  'lesson.labels.extra.question': '匹配后 {{accuracyBefore, percent}} 的准确率会怎样？',
  'lesson.labels.extra.a': '上升',
  'lesson.labels.extra.b': '保持不变',
  'lesson.labels.extra.c': '下降',
  'lesson.labels.extra.why':
    '它降到了 {{accuracy, percent}}：每个物种只配一个簇，其余的都算错。这是有意为之：如果多个簇可以共用一个标签，那么每朵花自成一簇就能得 100%。',

  'lesson.shapes.title': 'K-means 何时失效',
  'lesson.shapes.note': '以及 DBSCAN 和均值漂移何时管用',
  'lesson.shapes.summary':
    '每种方法对“簇”都有自己的理解。K-means 找宽度相近的圆形群，均值漂移找密度的峰，DBSCAN 找密度相近、连成一片的区域。要选与你的数据相符的那一种。',
  'lesson.shapes.moons.text':
    '谁都看得出这里有两个月牙。我们给 K-means 正确的 k、好的起点，还有分裂与合并。',
  'lesson.shapes.moons.question': '它能找出这两个月牙吗？',
  'lesson.shapes.moons.a': '能，完全正确',
  'lesson.shapes.moons.b': '要碰上更好的起点才行',
  'lesson.shapes.moons.c': '不能，无论从哪里开始',
  'lesson.shapes.moons.why':
    '两个中心之间的边界永远是直线，而没有哪条直线能分开这两个月牙。它分对了 {{accuracy, percent}} 的点。不是搜索失败了，而是对这种形状来说，SSE 本身就不是合适的目标。',
  'lesson.shapes.chain.text':
    'DBSCAN 没有中心，也没有 k。一个簇从密集处的一个点开始，向邻居、邻居的邻居蔓延，只要它们也处在密集处就不停下。',
  'lesson.shapes.chain.question': '它会找到什么？',
  'lesson.shapes.chain.a': '两个月牙',
  'lesson.shapes.chain.b': '包含所有点的一个簇',
  'lesson.shapes.chain.c': '许多圆形的小簇',
  'lesson.shapes.chain.why':
    '一小步一小步可以走遍整个月牙，却跨不过中间的空隙。无论形状怎么弯，它都能跟上：找到 {{k}} 个簇，分对了 {{accuracy, percent}} 的点。',
  'lesson.shapes.sizes.text':
    '这三个群都是圆的，但其中一个比另外两个宽得多，点也多得多。K-means 取 k = 3。',
  'lesson.shapes.sizes.question': '它的中心最后会在哪里？',
  'lesson.shapes.sizes.a': '每个群一个',
  'lesson.shapes.sizes.b': '大群里有两个',
  'lesson.shapes.sizes.c': '三个都在大群里',
  'lesson.shapes.sizes.why':
    '把大群切成两半，比分开两个小群能减少更多 SSE，于是两个小群只好共用一个中心。只有 {{accuracy, percent}} 的点分对了。',
  'lesson.shapes.peaks.text':
    '均值漂移在同一份数据上撒下许多圆形窗口。每个窗口反复移到窗口内各点的均值，从而爬向最密集的地方。',
  'lesson.shapes.peaks.question': '窗口最后会聚在哪里？',
  'lesson.shapes.peaks.a': '全在大群里',
  'lesson.shapes.peaks.b': '大群里的两处',
  'lesson.shapes.peaks.c': '每个群各一处',
  'lesson.shapes.peaks.why':
    '窗口只看得到近处，所以小峰和大峰一样能留住它：得到 {{k}} 个簇，分对了 {{accuracy, percent}}。你要选的不再是 k，而是带宽。把它改成 4 试试，两个小群就会合而为一。',
  'lesson.shapes.densities.text':
    '这里有一个群比另外两个稀疏得多。K-means 分对了 {{accuracyBefore, percent}}。现在换成 DBSCAN，并采用适合紧凑群的半径。',
  'lesson.shapes.densities.question': '稀疏的那个群会怎样？',
  'lesson.shapes.densities.a': '大部分被当作噪声',
  'lesson.shapes.densities.b': '成为一个簇',
  'lesson.shapes.densities.c': '并入某个紧凑的群',
  'lesson.shapes.densities.why':
    'DBSCAN 对整张图只用一个密集标准，而稀疏的群达不到。{{noise}} 个点成了噪声，只分对了 {{accuracy, percent}}。没有哪种方法处处占优。',

  'lesson.soft.title': '软分配与硬分配',
  'lesson.soft.note': '高斯混合如何分摊一个点',
  'lesson.soft.summary':
    '无论多难取舍，K-means 都把每个点整个交给一个簇。高斯混合按概率分摊，因而能看出哪里没有把握。它的簇还能伸展和转动，正是这一点让它能贴合细长的组。',
  'lesson.soft.hard.text':
    '这两组点相互重叠，K-means 在它们之间画了一条边界。有些点几乎就在边界上。',
  'lesson.soft.hard.question': '这样的点对边界另一侧的中心有多大的拉力？',
  'lesson.soft.hard.a': '几乎和对自己的中心一样大',
  'lesson.soft.hard.b': '有一点，因为离得更远',
  'lesson.soft.hard.c': '完全没有',
  'lesson.soft.hard.why':
    '中心就是本簇各点的简单平均。无论差距多小，一个点在一侧完整计入，在另一侧完全不计。这就是硬分配。',
  'lesson.soft.share.text':
    '高斯混合从这些簇出发，为每个簇拟合一座钟形的山。随后 E 步计算每座山产生各个点的可能性。',
  'lesson.soft.share.question': '在两座山一样高的地方，点会怎样？',
  'lesson.soft.share.a': '被当作噪声排除',
  'lesson.soft.share.b': '两个簇各得大约一半',
  'lesson.soft.share.c': '整个归入较近的中心',
  'lesson.soft.share.why':
    '最没把握的点只有 {{weakest, percent}} 属于它的簇，颜色也是两者的混合。在 M 步中，它按各自的份额同时拉动两个均值。这就是软分配。',
  'lesson.soft.doubt.text': '现在 {{rows}} 个点中的每一个在两个簇里都有份额。',
  'lesson.soft.doubt.question': '有多少点对所在簇的把握不到 90%？',
  'lesson.soft.doubt.a': '几乎全部',
  'lesson.soft.doubt.b': '少数，在两组交界处',
  'lesson.soft.doubt.c': '只有一两个',
  'lesson.soft.doubt.why':
    '{{rows}} 个点中有 {{doubtful}} 个。高斯分布衰减得很快，在别处几乎全部份额都归一个簇。点击“最存疑”即可列出它们。',
  'lesson.soft.stretch.text':
    '这三组点细长而倾斜，K-means 只分对了 {{accuracyBefore, percent}} 的点。高斯混合在每个 M 步还会重新拟合各簇的形状。',
  'lesson.soft.stretch.question': '它会找到什么？',
  'lesson.soft.stretch.a': '三个细长的组',
  'lesson.soft.stretch.b': '同样的簇，只是边界变模糊',
  'lesson.soft.stretch.c': '一个细长的簇',
  'lesson.soft.stretch.why':
    '椭圆不断转动、伸展，直到各自贴合一组点，分对了 {{accuracy, percent}} 的点。现在距离是按各簇自己的标准差来量的。',
  'lesson.soft.round.text': '起作用的是分摊，还是形状？保留软分配，但让每个高斯分布都是圆的。',
  'lesson.soft.round.question': '它还能找到这三组吗？',
  'lesson.soft.round.a': '能，分摊就够了',
  'lesson.soft.round.b': '能，但需要更多步',
  'lesson.soft.round.c': '不能',
  'lesson.soft.round.why':
    '只分对了 {{accuracy, percent}} 的点。软分配衡量的是把握，而让簇贴合细长的组的是协方差。',

  'lesson.speed.title': '为什么这么快',
  'lesson.speed.note': '跳过距离计算：数一数，测一测',
  'lesson.speed.summary':
    '朴素的 K-means 每次迭代都要算 n × k 个距离，尽管只有少数点会换簇。距离界能证明大多数点不会换簇，从而跳过它们。答案不变，工作量更少。',
  'lesson.speed.waste.text':
    '有 {{rows}} 个点和 {{k}} 个中心时，朴素的 K-means 每次迭代都要算 {{perPass}} 个距离，来判断哪些点该换簇。',
  'lesson.speed.waste.question': '到第 {{late}} 次迭代时，还有多少点在换簇？',
  'lesson.speed.waste.a': '大约一半',
  'lesson.speed.waste.b': '大约五分之一',
  'lesson.speed.waste.c': '不到二十分之一',
  'lesson.speed.waste.why':
    '只有 {{lateChanges}} 个，占 {{lateShare, percent}}。中心很快就只剩微小的挪动，只有边界附近的点才可能换边。这次运行的 {{distances}} 个距离，大多只是在确认已知的事。',
  'lesson.speed.bounds.text':
    '假设一个点离自己的中心是 1，离次近的中心是 5，随后每个中心的移动都不超过 0.5。那么它离自己的中心至多 1.5，离其他中心至少 4.5，于是可以跳过它。这样的上下限叫作距离界。',
  'lesson.speed.bounds.question': '跳过这些点，对结果有什么影响？',
  'lesson.speed.bounds.a': '完全没有影响',
  'lesson.speed.bounds.b': 'SSE 会略高一些',
  'lesson.speed.bounds.c': '需要更多次迭代',
  'lesson.speed.bounds.why':
    '有三角不等式作保证，每次跳过都万无一失。SSE 原来是 {{sseBefore}}，现在是 {{sse}}，同样用了 {{iterations}} 次迭代，但距离只算了 {{distances}} 个，而不是 {{distancesBefore}} 个。',
  'lesson.speed.sizes.text':
    '现在在你自己的机器上计时：取几种规模，分别关闭和开启距离界。每次拟合都运行 {{raceIterations}} 次迭代，最后再分配一次。',
  'lesson.speed.sizes.question': '关闭距离界时，行数变为十倍，距离次数变为几倍？',
  'lesson.speed.sizes.a': '大约 3 倍',
  'lesson.speed.sizes.b': '10 倍',
  'lesson.speed.sizes.c': '100 倍',
  'lesson.speed.sizes.why':
    '点只与中心比较，从不互相比较，所以工作量与行数成正比。在每种规模下，距离界都能减少计算。时间通常不如次数降得多，因为检查距离界本身也要花时间。',

  'lesson.tree.title': '读懂树状图',
  'lesson.tree.note': '高度、切线与连接方式',
  'lesson.tree.summary':
    '读树状图要看高度，而不是左右顺序。横切一刀就得到簇，长长的枝干提示该在哪里切。连接方式决定了什么叫“近”；而且不论数据里有没有分组，总能得到一棵树。',
  'lesson.tree.height.text':
    '层次聚类反复合并最近的两个组。树状图把每次合并画成一根横杠，其高度就是这次合并跨越的距离。',
  'lesson.tree.height.question': 'A 和 E 在什么高度第一次同属一组？',
  'lesson.tree.height.a': '2',
  'lesson.tree.height.b': '4',
  'lesson.tree.height.c': '5',
  'lesson.tree.height.why':
    '沿两根枝干向上，它们在高度 4 相遇。A 与 E 相距 5，但单连接量的是两组中最近的点，即 C 和 D。在底部是否相邻并无含义：任何分叉都可以左右对调。',
  'lesson.tree.cut.text':
    '横穿树的一条水平线，会撤销它上方的所有合并。线下仍连在一起的，就是一个簇。',
  'lesson.tree.cut.question': '在高度 3 切开，会得到几个簇？',
  'lesson.tree.cut.a': '两个',
  'lesson.tree.cut.b': '三个',
  'lesson.tree.cut.c': '五个',
  'lesson.tree.cut.why':
    '这条线穿过 {{k}} 根枝干，所以有 {{k}} 个簇。2 到 4 之间的任何高度，结果都一样。拖动切线试试：选切线就是选 k。',
  'lesson.tree.gap.text':
    '有 {{rows}} 个点时，只画出树的顶部。枝干长，说明这个组很久都没有再合并。',
  'lesson.tree.gap.question': '哪一刀穿过了没有任何合并的最高一段？',
  'lesson.tree.gap.a': '两个簇',
  'lesson.tree.gap.b': '四个簇',
  'lesson.tree.gap.c': '八个簇',
  'lesson.tree.gap.why':
    '在这一段之下，合并的都是近邻；在它之上，合并必须跨过空白。这一刀得到 {{k}} 个簇，{{accuracy, percent}} 的点分对了。',
  'lesson.tree.linkage.text':
    'Ward 法和 K-means 一样偏爱圆而紧凑的组，所以把这两个月牙拦腰切开。单连接只看两组之间最近的两个点。',
  'lesson.tree.linkage.question': 'k = 2 时，单连接会得到什么？',
  'lesson.tree.linkage.a': '与 Ward 法相同',
  'lesson.tree.linkage.b': '左右两半',
  'lesson.tree.linkage.c': '两个月牙',
  'lesson.tree.linkage.why':
    '短的连接先贯穿整个月牙，然后才会跨过空隙，所以准确率从 {{accuracyBefore, percent}} 升到 {{accuracy, percent}}。代价是：月牙之间只要有几个散点，就会把它们串在一起。',
  'lesson.tree.nothing.text': '这些点均匀散布，根本没有分组。可 Ward 法的树在顶部仍有很长的枝干。',
  'lesson.tree.nothing.question': '切成四个簇会得到什么？',
  'lesson.tree.nothing.a': '什么也没有：算法会拒绝',
  'lesson.tree.nothing.b': '一个大簇和三个散点',
  'lesson.tree.nothing.c': '四个整齐的簇',
  'lesson.tree.nothing.why':
    '这只是同一片均匀散点的四块。Ward 法的高度随组的大小增长，所以顶部的枝干总是很长。有树不等于有分组：还要看看散点图。',

  'lesson.picture.title': '用 k 种颜色画一张图',
  'lesson.picture.note': '像素是点，中心是调色板',
  'lesson.picture.summary':
    '像素是红、绿、蓝立方体中的一个点，所以各个中心就是一块调色板。K-means 把颜色用在平方误差最大的地方，而那未必是你注意的地方。打开你自己的图片，拖动 k 试试。',
  'lesson.picture.two.text':
    '这张图有 {{rows}} 个像素，每个像素是一行三个数：红、绿、蓝。立方体把每个像素画在它的颜色所在的位置。我们要两个簇，并把每个像素涂成它的中心的颜色。',
  'lesson.picture.two.question': '最后得到哪两种颜色？',
  'lesson.picture.two.a': '出现最多的两种',
  'lesson.picture.two.b': '两组像素各自的平均色',
  'lesson.picture.two.c': '最亮的和最暗的',
  'lesson.picture.two.why':
    '中心是均值，所以它是一种混合色，图中不一定有这样的像素。看看中心移动时这两种颜色怎样变化。像素在图中的位置不起作用：颜色相同的像素相距再远也在同一个簇。',
  'lesson.picture.sail.text': '现在有四种颜色可用。船帆是图中唯一绿色的东西，面积不到整张图的 1%。',
  'lesson.picture.sail.question': '船帆会怎样？',
  'lesson.picture.sail.a': '仍是绿色，因为它很显眼',
  'lesson.picture.sail.b': '被当作噪声排除',
  'lesson.picture.sail.c': '变成某个更大区域的颜色',
  'lesson.picture.sail.why':
    '在 SSE 中每个像素的分量相同。天空和水面成千上万个像素上的一点改进，胜过船帆上的很大改进。K-means 没有噪声，所以船帆归入离它最近的中心。',
  'lesson.picture.bits.text':
    '一个像素的三个数占 24 比特。有了调色板，像素只需记下它所在簇的编号。现在允许用 16 种颜色。',
  'lesson.picture.bits.question': '这时每个像素需要多少比特？',
  'lesson.picture.bits.a': '4',
  'lesson.picture.bits.b': '8',
  'lesson.picture.bits.c': '16',
  'lesson.picture.bits.why':
    '4 比特可以表示 0 到 15，所以像素只占原来六分之一的空间。SSE 从 {{sseBefore}} 降到 {{sse}}，船帆也值得拥有自己的颜色了。代价是天空中出现了色带。',
};
