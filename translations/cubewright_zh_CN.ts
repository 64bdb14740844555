<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>a %1-move cross on %2</source>
        <translation>%2底 %1 步十字</translation>
    </message>
    <message>
        <source>a %1-move x-cross on %2</source>
        <translation>%2底 %1 步 X 十字</translation>
    </message>
    <message>
        <source>a %1-move pair, %2 and %3</source>
        <translation>%1 步的一组 F2L（%2和%3）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Rest of the last layer</source>
        <translation>顶层其余部分</translation>
    </message>
    <message>
        <source>%1-cross</source>
        <translation>%1 十字</translation>
    </message>
    <message>
        <source>F2L pair %1</source>
        <translation>第 %1 组 F2L</translation>
    </message>
    <message>
        <source>F2L pairs %1 to %2</source>
        <translation>第 %1 至 %2 组 F2L</translation>
    </message>
    <message>
        <source>AUF</source>
        <translation>AUF</translation>
    </message>
    <message>
        <source>the usual algorithm, in %1 moves</source>
        <translation>常用公式，%1 步</translation>
    </message>
    <message>
        <source>a %1-move finish</source>
        <translation>%1 步收尾</translation>
    </message>
    <message>
        <source>a %1-move second block</source>
        <translation>%1 步的第二桥</translation>
    </message>
    <message>
        <source>a %1-move block, %2 with %3 below</source>
        <translation>%1 步的桥（%2，%3朝下）</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Piece &amp;Style</source>
        <translation>块的样式(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>标准(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind</source>
        <translation>色盲友好(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;ymbols</source>
        <translation>符号(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Top…</source>
        <translation>顶面(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Right…</source>
        <translation>右面(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Front…</source>
        <translation>前面(&amp;F)…</translation>
    </message>
    <message>
        <source>B&amp;ottom…</source>
        <translation>底面(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Left…</source>
        <translation>左面(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Back…</source>
        <translation>后面(&amp;B)…</translation>
    </message>
    <message>
        <source>Face Colour</source>
        <translation>面的颜色</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>经典(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rounded</source>
        <translation>圆角(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stickerless</source>
        <translation>无贴纸(&amp;S)</translation>
    </message>
    <message>
        <source>change colours</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>change piece style</source>
        <translation>更改块的样式</translation>
    </message>
    <message>
        <source>Face %1…</source>
        <translation>%1 面…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>it is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>it is a list of one session’s times, which does not name the puzzle. Use Export to file in csTimer, or Export for backup in Twisty Timer</source>
        <translation>这只是一个分组的成绩列表，没有写明魔方种类。请使用 csTimer 的“导出到文件”，或 Twisty Timer 的“导出备份”</translation>
    </message>
    <message>
        <source>it is not a backup of csTimer or of Twisty Timer</source>
        <translation>它不是 csTimer 或 Twisty Timer 的备份</translation>
    </message>
    <message>
        <source>Nothing was imported from “%1”: %2.</source>
        <translation>未从“%1”导入任何内容：%2。</translation>
    </message>
    <message>
        <source>No solve was added.</source>
        <translation>没有添加任何成绩。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln solve(s) to %1.</source>
        <translation>
            <numerusform>已向 %1添加 %Ln 条成绩。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s)</source>
        <translation>
            <numerusform>%Ln 个分组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solve(s) were there already.</source>
        <translation>
            <numerusform>有 %Ln 条成绩已经存在。</numerusform>
        </translation>
    </message>
    <message>
        <source>it is cut off or damaged near byte %L1</source>
        <translation>文件在第 %L1 字节附近被截断或已损坏</translation>
    </message>
    <message>
        <source>session %1 is damaged</source>
        <translation>分组 %1 已损坏</translation>
    </message>
    <message>
        <source>solve %1 of session %2 is damaged</source>
        <translation>分组 %2 的第 %1 条成绩已损坏</translation>
    </message>
    <message>
        <source>line %1 is cut off, or is not a solve</source>
        <translation>第 %1 行被截断，或不是一条成绩</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>Cameras and videos need Qt Multimedia, which cannot be loaded: %1</source>
        <translation>摄像头和视频需要 Qt Multimedia，但无法加载：%1</translation>
    </message>
</context>
<context>
    <name>CameraSource</name>
    <message>
        <source>The camera sends no picture. Another program may be using it.</source>
        <translation>摄像头没有画面。可能有其他程序正在使用它。</translation>
    </message>
    <message>
        <source>The camera has been unplugged.</source>
        <translation>摄像头已被拔出。</translation>
    </message>
    <message>
        <source>The camera cannot be used. Another program may be using it. (%1)</source>
        <translation>无法使用摄像头。可能有其他程序正在使用它。（%1）</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Class or group: %1</source>
        <translation>班级或小组：%1</translation>
    </message>
    <message>
        <source>ID: %1</source>
        <translation>编号：%1</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Put the Portrait on the Puzzle</source>
        <translation>把头像贴到魔方上(&amp;P)</translation>
    </message>
    <message>
        <source>place portrait</source>
        <translation>贴上头像</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>致 %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>Car&amp;d</source>
        <translation>贺卡(&amp;D)</translation>
    </message>
    <message>
        <source>change card</source>
        <translation>更改贺卡</translation>
    </message>
</context>
<context>
    <name>CardEditor</name>
    <message>
        <source>&amp;Name:</source>
        <translation>姓名(&amp;N)：</translation>
    </message>
    <message>
        <source>Class or &amp;group:</source>
        <translation>班级或小组(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;ID:</source>
        <translation>编号(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>Portrait:</source>
        <translation>头像：</translation>
    </message>
    <message>
        <source>&amp;Show the card when the puzzle opens</source>
        <translation>打开魔方文件时显示名片(&amp;S)</translation>
    </message>
    <message>
        <source>Choose a Portrait</source>
        <translation>选择头像</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在载入…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>贺卡</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>致(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>来自(&amp;F)：</translation>
    </message>
    <message>
        <source>For coursework, or to say whose puzzle it is:</source>
        <translation>用于作业，或写明魔方的主人：</translation>
    </message>
    <message>
        <source>&amp;Message:</source>
        <translation>留言(&amp;M)：</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>A cube has from %1 to %2 layers.</source>
        <translation>魔方的层数为 %1 到 %2。</translation>
    </message>
    <message>
        <source>A cuboid has from 1 to %1 layers a side.</source>
        <translation>长方体魔方每边的层数为 1 到 %1。</translation>
    </message>
    <message>
        <source>There is no puzzle called “%1”. Use a size such as 3x3x2, a solid and its cuts such as “c v 0.275”, or one of these: %2.</source>
        <translation>没有名为“%1”的魔方。请使用尺寸（如 3x3x2）、多面体及其切割（如“c v 0.275”），或以下之一：%2。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>The cube is N×N×N.</source>
        <translation>魔方为 N×N×N。</translation>
    </message>
    <message>
        <source>Cannot write the result: %1.</source>
        <translation>无法写出结果：%1。</translation>
    </message>
    <message>
        <source>The input is longer than the limit of %1 million characters.</source>
        <translation>输入超过了 %1 百万个字符的上限。</translation>
    </message>
    <message>
        <source>Usage: cubewright-cli COMMAND [options]</source>
        <translation>用法：cubewright-cli 命令 [选项]</translation>
    </message>
    <message>
        <source>Each command explains itself with --help.</source>
        <translation>每个命令都可用 --help 查看说明。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Wrong number of arguments.</source>
        <translation>参数个数不对。</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>请指定命令。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>The input is moves, not states.</source>
        <translation>输入的是转动步骤，而不是状态。</translation>
    </message>
    <message>
        <source>With --scrambles: every sticker must end at home and upright.</source>
        <translation>与 --scrambles 同用：每张贴纸都必须归位且方向正确。</translation>
    </message>
    <message>
        <source>Stop at the first solution of at most L moves.</source>
        <translation>找到第一个不超过 L 步的解法即停止。</translation>
    </message>
    <message>
        <source>Go on shortening for this many milliseconds.</source>
        <translation>用这么多毫秒继续缩短解法。</translation>
    </message>
    <message>
        <source>Use T threads instead of all cores.</source>
        <translation>使用 T 个线程，而不是全部核心。</translation>
    </message>
    <message>
        <source>Allow tables of up to this size, which are built once and cached.</source>
        <translation>允许使用不超过此大小的表；表只生成一次并缓存。</translation>
    </message>
    <message>
        <source>The network for the learned method.</source>
        <translation>learned 方法所用的神经网络。</translation>
    </message>
    <message>
        <source>--pictures needs --scrambles, because colours do not show which way up a sticker is.</source>
        <translation>--pictures 需要 --scrambles，因为颜色看不出贴纸的朝向。</translation>
    </message>
    <message>
        <source>--model needs --method learned.</source>
        <translation>--model 需要 --method learned。</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>The time ran out, so this solution is not proved to be the shortest.</source>
        <translation>时间已到，尚未证明此解法最短。</translation>
    </message>
    <message>
        <source>Print scrambles, one a line.</source>
        <translation>输出打乱公式，每行一条。</translation>
    </message>
    <message>
        <source>Print K scrambles instead of one.</source>
        <translation>输出 K 条打乱公式，而不是一条。</translation>
    </message>
    <message>
        <source>The same seed gives the same scrambles.</source>
        <translation>种子相同，打乱公式就相同。</translation>
    </message>
    <message>
        <source>--minutes takes a positive number, not “%1”.</source>
        <translation>--minutes 需要正数，而不是“%1”。</translation>
    </message>
    <message>
        <source>Say how long to train, with either --minutes or --steps.</source>
        <translation>请用 --minutes 或 --steps 之一指定训练时长。</translation>
    </message>
    <message>
        <source>The network is for the %1, not the %2.</source>
        <translation>此网络用于 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>Stopped early. The network so far is in “%1”.</source>
        <translation>已提前停止。目前的网络保存在“%1”。</translation>
    </message>
    <message>
        <source>Let a network teach itself to solve the 2×2×2 or 3×3×3.</source>
        <translation>让神经网络自学还原 2×2×2 或 3×3×3。</translation>
    </message>
    <message>
        <source>Train for this long. Ctrl+C keeps the work so far.</source>
        <translation>训练这么长时间。按 Ctrl+C 会保留已有成果。</translation>
    </message>
    <message>
        <source>Train for this many steps instead, which can be repeated exactly.</source>
        <translation>改为训练这么多步，结果可精确重现。</translation>
    </message>
    <message>
        <source>Where the random numbers start.</source>
        <translation>随机数的种子。</translation>
    </message>
    <message>
        <source>Go on training this network.</source>
        <translation>继续训练此网络。</translation>
    </message>
    <message numerus="yes">
        <source>%1%, %2 s, %3 million positions, value loss %4, undo loss %5; without search it solves most scrambles of %n move(s)</source>
        <translation>
            <numerusform>%1%，%2 秒，%3 百万个状态，价值损失 %4，回退损失 %5；不搜索即可还原大多数 %n 步的打乱</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” exists. Add --force to replace it.</source>
        <translation>“%1”已存在。加上 --force 即可替换。</translation>
    </message>
    <message>
        <source>--lower-case takes wide or slice.</source>
        <translation>--lower-case 只接受 wide 或 slice。</translation>
    </message>
    <message>
        <source>What r turns: the outer two layers (wide), or the second alone (slice).</source>
        <translation>r 转动的层：外侧两层（wide），或仅第二层（slice）。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>替换已存在的 OUT。</translation>
    </message>
    <message>
        <source>--size and --puzzle name different puzzles.</source>
        <translation>--size 和 --puzzle 指定了不同的魔方。</translation>
    </message>
    <message>
        <source>This command takes only cubes of %1 to %2 layers.</source>
        <translation>此命令只接受 %1 到 %2 阶的魔方。</translation>
    </message>
    <message>
        <source>A size such as 3x3x2, a solid and its cuts such as &quot;c v 0.275&quot;, or one of these: %1.</source>
        <translation>尺寸（如 3x3x2）、多面体及其切割（如 &quot;c v 0.275&quot;），或以下之一：%1。</translation>
    </message>
    <message>
        <source>The state is of a %1, not of a %2.</source>
        <translation>该状态属于 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>“%1” holds a %2, not a %3.</source>
        <translation>“%1”中是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>A reconstruction has its scramble on the first line, and the solve below, in at most 500 lines.</source>
        <translation>复盘的第一行是打乱，下面是解法，最多 500 行。</translation>
    </message>
    <message>
        <source>Find the method and stages of a solve on standard input, as JSON.</source>
        <translation>分析标准输入中一次还原的方法和阶段，输出 JSON。</translation>
    </message>
    <message>
        <source>--%1 takes one of these: %2.</source>
        <translation>--%1 应为以下之一：%2。</translation>
    </message>
    <message>
        <source>Find a shortest way to a goal after a scramble, or after each line of standard input.</source>
        <translation>对一个打乱或标准输入的每一行，找出达到目标的最短解法。</translation>
    </message>
    <message>
        <source>What is to be solved. A 3×3×3 has these: %1.</source>
        <translation>要还原的部分。3×3×3 有这些：%1。</translation>
    </message>
    <message>
        <source>Use only these moves, by any amount. R2 allows half turns alone.</source>
        <translation>只用这些转动，角度不限。R2 表示只能转半圈。</translation>
    </message>
    <message>
        <source>Print every shortest way.</source>
        <translation>输出所有最短解法。</translation>
    </message>
    <message>
        <source>Give up beyond L moves.</source>
        <translation>超过 L 步就放弃。</translation>
    </message>
    <message>
        <source>--moves: %1</source>
        <translation>--moves：%1</translation>
    </message>
    <message>
        <source>--moves takes one or more moves, and no rotation of the whole puzzle.</source>
        <translation>--moves 需要至少一个转动，且不能是整体转动。</translation>
    </message>
    <message>
        <source>The link is for the %1. Name it with --puzzle.</source>
        <translation>这个链接属于%1。请用 --puzzle 指定。</translation>
    </message>
    <message>
        <source>Solve a puzzle, or each line of standard input.</source>
        <translation>还原一个魔方，或标准输入的每一行。</translation>
    </message>
    <message>
        <source>short (the default), optimal, beginner, cfop, roux or learned.</source>
        <translation>short（默认）、optimal、beginner、cfop、roux 或 learned。</translation>
    </message>
    <message>
        <source>--method takes short, optimal, beginner, cfop, roux or learned, not “%1”.</source>
        <translation>--method 只能是 short、optimal、beginner、cfop、roux 或 learned，不能是“%1”。</translation>
    </message>
    <message>
        <source>Go on shortening for this many positions, which gives the same answer on any computer.</source>
        <translation>继续缩短解法，直到搜索完这么多个状态；在任何电脑上都得到相同的结果。</translation>
    </message>
</context>
<context>
    <name>ColourWords</name>
    <message>
        <source>purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>浅蓝色</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>深红色</translation>
    </message>
    <message>
        <source>The %1 centre</source>
        <translation>%1中心块</translation>
    </message>
    <message>
        <source>The %1 edge</source>
        <translation>%1棱块</translation>
    </message>
    <message>
        <source>The %1 corner</source>
        <translation>%1角块</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>cream</source>
        <translation>米色</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>浅绿色</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>浅蓝色</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>深蓝色</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>深红色</translation>
    </message>
    <message>
        <source>lilac</source>
        <translation>淡紫色</translation>
    </message>
    <message>
        <source>olive</source>
        <translation>橄榄色</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>品红色</translation>
    </message>
    <message>
        <source>mint</source>
        <translation>薄荷绿</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>turn %1</source>
        <translation>转动 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln 次转动</numerusform>
        </translation>
    </message>
    <message>
        <source>scramble</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>enter a %1</source>
        <translation>录入 %1</translation>
    </message>
    <message>
        <source>rewind</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>go forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>change pictures</source>
        <translation>更改图片</translation>
    </message>
    <message>
        <source>change piece style</source>
        <translation>更改块的样式</translation>
    </message>
    <message>
        <source>change colours</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>阶段标题</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>change card</source>
        <translation>更改贺卡</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>From above</source>
        <translation>从上面看</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>从下面看</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>从后面看</translation>
    </message>
    <message>
        <source>All by yourself</source>
        <translation>独立完成</translation>
    </message>
    <message>
        <source>Solve a whole cube, from the first stage to the last. Do it without a hint, and you have learnt it!</source>
        <translation>从第一阶段到最后一阶段，还原整个魔方。不用提示就完成，你就学会了！</translation>
    </message>
    <message>
        <source>The pieces</source>
        <translation>认识各种块</translation>
    </message>
    <message>
        <source>A cube is made of pieces, not of stickers. The colours of a piece always travel together.</source>
        <translation>魔方是由块组成的，而不是由贴纸组成的。同一块上的颜色总是一起移动。</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>中心块</translation>
    </message>
    <message>
        <source>A centre has one colour. Centres never change places, so each says which colour its face will be. Opposite %1 is %2.</source>
        <translation>中心块只有一种颜色。中心块从不换位，所以它决定了那一面的颜色。%1的对面是%2。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>棱块</translation>
    </message>
    <message>
        <source>An edge has two colours. It belongs between the two centres that have them.</source>
        <translation>棱块有两种颜色。它的位置在这两种颜色的中心块之间。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角块</translation>
    </message>
    <message>
        <source>A corner has three colours. It belongs between the three centres that have them.</source>
        <translation>角块有三种颜色。它的位置在这三种颜色的中心块之间。</translation>
    </message>
    <message>
        <source>This cube has only corners, each with three colours. No corner has both %1 and %2, because they are opposite.</source>
        <translation>这种魔方只有角块，每块有三种颜色。%1和%2是相对的，所以不会出现在同一块上。</translation>
    </message>
    <message>
        <source>Turns and their letters</source>
        <translation>转动和它们的字母</translation>
    </message>
    <message>
        <source>A letter turns one face a quarter, clockwise as if you were looking straight at that face.</source>
        <translation>一个字母表示把一个面转四分之一圈，方向是正对那个面时的顺时针。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右面</translation>
    </message>
    <message>
        <source>The right side goes up.</source>
        <translation>右边向上转。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左面</translation>
    </message>
    <message>
        <source>The left side goes down.</source>
        <translation>左边向下转。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>顶面</translation>
    </message>
    <message>
        <source>The top goes to the left.</source>
        <translation>顶层向左转。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>底面</translation>
    </message>
    <message>
        <source>The bottom goes to the right.</source>
        <translation>底层向右转。</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前面</translation>
    </message>
    <message>
        <source>The front turns like a clock’s hands.</source>
        <translation>前面像时钟的指针一样转。</translation>
    </message>
    <message>
        <source>The other way</source>
        <translation>反方向</translation>
    </message>
    <message>
        <source>A dash after a letter turns it back.</source>
        <translation>字母后面带一撇，就反着转。</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>转两下</translation>
    </message>
    <message>
        <source>A 2 after a letter is a half turn.</source>
        <translation>字母后面带 2，就转半圈。</translation>
    </message>
    <message>
        <source>The whole cube</source>
        <translation>整个魔方</translation>
    </message>
    <message>
        <source>All of it turns to the left. Here, drag the background.</source>
        <translation>整个魔方向左转。在这里，拖动背景即可。</translation>
    </message>
    <message>
        <source>It may be half hidden. Drag the background to look around.</source>
        <translation>它可能被挡住了一半。拖动背景四处看看。</translation>
    </message>
    <message>
        <source>It has a pink ring.</source>
        <translation>它带着粉色的圈。</translation>
    </message>
    <message>
        <source>It has a dash, so turn this the other way.</source>
        <translation>它带一撇，所以要反着转。</translation>
    </message>
    <message>
        <source>It has a 2, so turn this twice.</source>
        <translation>它带着 2，所以要转两下。</translation>
    </message>
    <message>
        <source>This is the letter.</source>
        <translation>就是这个字母。</translation>
    </message>
    <message>
        <source>How to solve the %1</source>
        <translation>如何还原 %1</translation>
    </message>
    <message>
        <source>In each stage, use the first rule that fits, until you see its goal.</source>
        <translation>每个阶段都使用第一条合适的规则，直到达成目标。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1，%2 {1.?}</translation>
    </message>
    <message>
        <source>Turn the whole cube back to how you were holding it.</source>
        <translation>把整个魔方转回刚才的拿法。</translation>
    </message>
    <message>
        <source>Look at what has a pink ring. Which rule fits?</source>
        <translation>看看带粉色圈的块。哪条规则合适？</translation>
    </message>
    <message>
        <source>This is the rule to use.</source>
        <translation>该用这条规则。</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>“%1” is not a solid. Begin with t, c, o, d or i, as in “c v 0.275”.</source>
        <translation>“%1”不是多面体。请以 t、c、o、d 或 i 开头，如“c v 0.275”。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of cut. Use f for faces, v for corners or e for edges.</source>
        <translation>“%1”不是切割类型。面用 f，角用 v，棱用 e。</translation>
    </message>
    <message>
        <source>The cut “%1” needs a depth, as in “%1 0.5”.</source>
        <translation>切割“%1”需要深度，如“%1 0.5”。</translation>
    </message>
    <message>
        <source>A solid needs at least one cut, as in “c v 0.275”.</source>
        <translation>多面体至少需要一处切割，如“c v 0.275”。</translation>
    </message>
    <message>
        <source>This is more than the limit of %1 cuts.</source>
        <translation>超过了 %1 处切割的上限。</translation>
    </message>
    <message>
        <source>The cut “%1” misses the solid. Its depth must be between %2 and %3.</source>
        <translation>切割“%1”没有切到多面体。其深度必须在 %2 和 %3 之间。</translation>
    </message>
    <message>
        <source>These cuts make more than the limit of %1 stickers. Use fewer cuts.</source>
        <translation>这些切割产生的贴纸超过了 %1 张的上限。请减少切割。</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>These moves solve no position: pieces would be in the way of one of them.</source>
        <translation>这些步骤不能还原任何状态：其中一步会被块挡住。</translation>
    </message>
    <message>
        <source>“%1” must end in .svg or .png.</source>
        <translation>“%1”必须以 .svg 或 .png 结尾。</translation>
    </message>
</context>
<context>
    <name>DiagramCommand</name>
    <message>
        <source>Draw the puzzle after some moves, as .svg or .png.</source>
        <translation>把转动后的魔方画成 .svg 或 .png。</translation>
    </message>
    <message>
        <source>top, 3d (the default) or net.</source>
        <translation>top、3d（默认）或 net。</translation>
    </message>
    <message>
        <source>Show the position that the moves solve.</source>
        <translation>显示这些步骤所还原的状态。</translation>
    </message>
    <message>
        <source>Make grey what this goal leaves out, such as cross, f2l or oll.</source>
        <translation>把该目标（如 cross、f2l 或 oll）之外的部分画成灰色。</translation>
    </message>
    <message>
        <source>Leave out the top view’s arrows to where the pieces belong.</source>
        <translation>俯视图中不画指向各块归位处的箭头。</translation>
    </message>
    <message>
        <source>The length of the longer side: 512 by default.</source>
        <translation>长边的长度，默认为 512。</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>替换已存在的 OUT。</translation>
    </message>
</context>
<context>
    <name>DiagramDialog</name>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>None: the puzzle as it stands</source>
        <translation>无：魔方的当前状态</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>展开图</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>步骤(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;View:</source>
        <translation>视图(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>目标(&amp;G)：</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>保存为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>保存为 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>What the goal leaves out is grey.</source>
        <translation>目标之外的部分显示为灰色。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Copied the diagram.</source>
        <translation>已复制示意图。</translation>
    </message>
    <message>
        <source>Show the position that they so&amp;lve</source>
        <translation>显示它们所还原的状态(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Arrows to where the pieces belong</source>
        <translation>用箭头指出各块的归位处(&amp;A)</translation>
    </message>
    <message>
        <source>With the puzzle’s p&amp;ictures</source>
        <translation>带上魔方的图片(&amp;I)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>This also writes files that already exist. Replace them?</source>
        <translation>这还会写入一些已存在的文件。要替换它们吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>%n more could not be read.</source>
        <translation>
            <numerusform>另有 %n 项无法读取。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>%1-move cross</source>
        <translation>%1 步十字</translation>
    </message>
    <message>
        <source>Two-look OLL</source>
        <translation>两步 OLL</translation>
    </message>
    <message>
        <source>Two-look PLL</source>
        <translation>两步 PLL</translation>
    </message>
    <message>
        <source>Two-look CMLL</source>
        <translation>两步 CMLL</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>底层十字</translation>
    </message>
    <message>
        <source>That algorithm does not solve %1, from any side.</source>
        <translation>这个公式从任何方向都不能还原 %1。</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy State</source>
        <translation>复制状态(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Moves</source>
        <translation>复制步骤(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Paste State or Moves</source>
        <translation>粘贴状态或步骤(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Type Moves</source>
        <translation>输入步骤(&amp;T)</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n move(s).</source>
        <translation>
            <numerusform>已复制 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted state is not a possible cube.</source>
        <translation>粘贴的状态不可能出现在真实的魔方上。</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销：%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做：%1(&amp;R)</translation>
    </message>
    <message>
        <source>Copied the puzzle’s state.</source>
        <translation>已复制魔方的状态。</translation>
    </message>
    <message>
        <source>Took these moves from the text: %1</source>
        <translation>从文本中取出了这些步骤：%1</translation>
    </message>
    <message>
        <source>Copy So&amp;lve</source>
        <translation>复制这次还原(&amp;L)</translation>
    </message>
    <message>
        <source>Copy Solve as a Twi&amp;zzle Link</source>
        <translation>把这次还原复制为 Twizzle 链接(&amp;Z)</translation>
    </message>
    <message>
        <source>The %1 is at the start of the solve. Play shows its moves.</source>
        <translation>%1位于这次还原的起点。点“播放”查看步骤。</translation>
    </message>
    <message>
        <source>This solve is too long for a link. Copy it as text.</source>
        <translation>这次还原太长，放不进链接。请复制为文本。</translation>
    </message>
    <message>
        <source>Twizzle has no %1. Copy the solve as text.</source>
        <translation>Twizzle 没有%1。请复制为文本。</translation>
    </message>
    <message>
        <source>Finding a scramble…</source>
        <translation>正在寻找打乱…</translation>
    </message>
    <message>
        <source>Copied the solve, with its scramble and stages.</source>
        <translation>已复制这次还原及其打乱和阶段。</translation>
    </message>
</context>
<context>
    <name>Encoder</name>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>Cannot start “%1”: %2.</source>
        <translation>无法启动“%1”：%2。</translation>
    </message>
    <message>
        <source>ffmpeg could not make the film: %1</source>
        <translation>ffmpeg 未能生成影片：%1</translation>
    </message>
    <message>
        <source>Films need the program ffmpeg, which was not found. On Debian or Ubuntu, install it with “sudo apt install ffmpeg”. Elsewhere, get it from ffmpeg.org and put it on the PATH or beside Cubewright.</source>
        <translation>制作影片需要 ffmpeg 程序，但没有找到。在 Debian 或 Ubuntu 上，请用“sudo apt install ffmpeg”安装。在其他系统上，请从 ffmpeg.org 获取，并放到 PATH 中或 Cubewright 旁边。</translation>
    </message>
</context>
<context>
    <name>Entering</name>
    <message>
        <source>My Cube</source>
        <translation>我的魔方</translation>
    </message>
    <message>
        <source>&amp;My Cube</source>
        <translation>我的魔方(&amp;M)</translation>
    </message>
    <message>
        <source>Close My Cube first.</source>
        <translation>请先关闭“我的魔方”。</translation>
    </message>
    <message>
        <source>The puzzle that you were entering is still in My Cube.</source>
        <translation>你正在录入的魔方仍保留在“我的魔方”中。</translation>
    </message>
    <message>
        <source>The puzzle that you were entering could not be kept. Try again?</source>
        <translation>无法保留你正在录入的魔方。要重试吗？</translation>
    </message>
</context>
<context>
    <name>EntryCommands</name>
    <message>
        <source>Say whether a state is possible, and if not, why and how to repair it.</source>
        <translation>判断状态是否可能；若不可能，说明原因和修正方法。</translation>
    </message>
    <message>
        <source>The cube’s size, from 2 to 7. Found from the photos if absent.</source>
        <translation>魔方的阶数，2 到 7。省略时从照片判断。</translation>
    </message>
    <message>
        <source>Doubtful stickers, to check against the cube (face:row,column): %1</source>
        <translation>以下贴纸不确定，请对照魔方检查（面:行,列）：%1</translation>
    </message>
    <message>
        <source>Read the state of a cube from photos of its faces or corners, or from a video.</source>
        <translation>从各面或各角的照片，或从视频中读取魔方的状态。</translation>
    </message>
    <message>
        <source>Whether the pictures are mirror images. Found from the colour scheme if absent.</source>
        <translation>画面是否为镜像。省略时根据配色判断。</translation>
    </message>
    <message>
        <source>--mirrored takes yes or no.</source>
        <translation>--mirrored 只接受 yes 或 no。</translation>
    </message>
    <message>
        <source>Give one video, or only photos.</source>
        <translation>请给出一个视频，或者只给出照片。</translation>
    </message>
    <message numerus="yes">
        <source>Still looking, after %Ln frame(s).</source>
        <translation>
            <numerusform>已查看 %Ln 帧，仍在查找。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;2×2×2 with 24 Little Things</source>
        <translation>24 个小物件的 2×2×2(&amp;2)</translation>
    </message>
    <message>
        <source>&amp;3×3×3 with Six Places</source>
        <translation>六处风景的 3×3×3(&amp;3)</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Only puzzles of up to %L1 stickers can be animated.</source>
        <translation>只有贴纸不超过 %L1 张的魔方才能制成动画。</translation>
    </message>
    <message>
        <source>An animation of this puzzle can hold at most %L1 turns.</source>
        <translation>这个魔方的动画最多只能包含 %L1 次转动。</translation>
    </message>
    <message>
        <source>“%1” must end in .html, .png, .svg, .pdf, .glb, .obj or .stl.</source>
        <translation>“%1”必须以 .html、.png、.svg、.pdf、.glb、.obj 或 .stl 结尾。</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>The radius of a sticker&apos;s corners.</source>
        <translation>贴纸的圆角半径。</translation>
    </message>
    <message>
        <source>How far the print runs on beyond the cut line.</source>
        <translation>图案超出裁切线的宽度。</translation>
    </message>
    <message>
        <source>a4 or letter.</source>
        <translation>a4 或 letter。</translation>
    </message>
    <message>
        <source>Make a GLB play the history.</source>
        <translation>让 GLB 播放历史记录。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 需要 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter.</source>
        <translation>--paper 只能是 a4 或 letter。</translation>
    </message>
    <message>
        <source>Replace OUT and its side files if they exist.</source>
        <translation>替换已存在的 OUT 及其附属文件。</translation>
    </message>
    <message>
        <source>The real puzzle’s edge, in millimetres: by default, the usual one.</source>
        <translation>实物魔方的棱长，单位为毫米，默认为常见尺寸。</translation>
    </message>
    <message>
        <source>The same as --edge.</source>
        <translation>与 --edge 相同。</translation>
    </message>
    <message>
        <source>A sticker&apos;s edge, where all are like squares.</source>
        <translation>贴纸的边长，适用于贴纸都是相同正方形的魔方。</translation>
    </message>
    <message>
        <source>The gap between two stickers.</source>
        <translation>两张贴纸之间的间隙。</translation>
    </message>
    <message>
        <source>Give --%1 or --%2, not both.</source>
        <translation>--%1 和 --%2 只能指定一个。</translation>
    </message>
    <message>
        <source>The stickers of the %1 are not all like squares. Give --gap instead.</source>
        <translation>%1 的贴纸不都是相同的正方形。请改用 --gap。</translation>
    </message>
    <message>
        <source>Write a page to play (.html) or to print (.pdf), a net (.png, .svg) or a model (.glb, .obj, .stl).</source>
        <translation>写出可玩的网页（.html）、打印页（.pdf）、展开图（.png、.svg）或模型（.glb、.obj、.stl）。</translation>
    </message>
    <message>
        <source>What a PDF holds, with commas: stickers (the default), model, card, solution.</source>
        <translation>PDF 的内容，用逗号分隔：stickers（默认）、model、card、solution。</translation>
    </message>
    <message>
        <source>Print no stickers for faces that have only their colour.</source>
        <translation>不打印纯色面的贴纸。</translation>
    </message>
    <message>
        <source>How a web page starts: current (the default), solved or scrambled.</source>
        <translation>网页的初始状态：current（默认）、solved 或 scrambled。</translation>
    </message>
    <message>
        <source>What a web page says when it is solved.</source>
        <translation>还原后网页上显示的话。</translation>
    </message>
    <message>
        <source>Leave the card out of a web page.</source>
        <translation>网页中不放贺卡。</translation>
    </message>
    <message>
        <source>--pages takes stickers, model, card or solution, or several with commas.</source>
        <translation>--pages 应为 stickers、model、card 或 solution，多项用逗号分隔。</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>3D &amp;View as PNG…</source>
        <translation>3D 视图为 PNG(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Net as PNG…</source>
        <translation>展开图为 PNG(&amp;N)…</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Net as &amp;SVG…</source>
        <translation>展开图为 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>&amp;GLB Model…</source>
        <translation>GLB 模型(&amp;G)…</translation>
    </message>
    <message>
        <source>GLB models</source>
        <translation>GLB 模型</translation>
    </message>
    <message>
        <source>GLB Model with the History as &amp;Animation…</source>
        <translation>带历史动画的 GLB 模型(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;OBJ Model…</source>
        <translation>OBJ 模型(&amp;O)…</translation>
    </message>
    <message>
        <source>OBJ models</source>
        <translation>OBJ 模型</translation>
    </message>
    <message>
        <source>S&amp;TL Model for 3D Printing…</source>
        <translation>用于 3D 打印的 STL 模型(&amp;T)…</translation>
    </message>
    <message>
        <source>STL Model</source>
        <translation>STL 模型</translation>
    </message>
    <message>
        <source>Length of an edge, in millimetres:</source>
        <translation>边长（毫米）：</translation>
    </message>
    <message>
        <source>STL models</source>
        <translation>STL 模型</translation>
    </message>
    <message>
        <source>3D View as PNG</source>
        <translation>将 3D 视图导出为 PNG</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>透明背景(&amp;T)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keep the arrows and dimming</source>
        <translation>保留箭头和变暗效果(&amp;K)</translation>
    </message>
</context>
<context>
    <name>FaceOrder</name>
    <message>
        <source>Top</source>
        <translation>顶面</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右面</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前面</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底面</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后面</translation>
    </message>
    <message>
        <source>Hold any face towards you, and remember which is on top.</source>
        <translation>任选一面朝向自己，并记住哪一面朝上。</translation>
    </message>
    <message>
        <source>Turn it to the left again. The top stays on top.</source>
        <translation>再向左转一次。顶面保持朝上。</translation>
    </message>
    <message>
        <source>Turn it to the left once more. The top stays on top.</source>
        <translation>再向左转最后一次。顶面保持朝上。</translation>
    </message>
    <message>
        <source>Go back to the front, and tip the top towards you.</source>
        <translation>回到前面，再把顶面翻向自己。</translation>
    </message>
    <message>
        <source>Go back to the front, and tip the bottom towards you.</source>
        <translation>回到前面，再把底面翻向自己。</translation>
    </message>
    <message>
        <source>From the front, turn the whole puzzle a quarter to the left.</source>
        <translation>从前面开始，把整个魔方向左转 90°。</translation>
    </message>
    <message>
        <source>Face %1: Turn your whole puzzle as the 3D view does.</source>
        <translation>%1 面：跟着 3D 视图转动整个魔方。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The %1 centre is then on top.</source>
        <translation>此时%1中心块朝上。</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>正在写入“%1”…</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2.</source>
        <translation>“%1”超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>another window is writing it</source>
        <translation>另一个窗口正在写入它</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>Film</source>
        <translation>影片</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>内容(&amp;H)：</translation>
    </message>
    <message>
        <source>The history</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>A slow turntable</source>
        <translation>缓慢旋转展示</translation>
    </message>
    <message>
        <source>F&amp;rom entry:</source>
        <translation>起始条目(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;To entry:</source>
        <translation>结束条目(&amp;T)：</translation>
    </message>
    <message>
        <source>S&amp;peed:</source>
        <translation>速度(&amp;P)：</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>很快</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>尺寸(&amp;Z)：</translation>
    </message>
    <message>
        <source>Small, 480 × 480</source>
        <translation>小，480 × 480</translation>
    </message>
    <message>
        <source>Square, 1080 × 1080</source>
        <translation>方形，1080 × 1080</translation>
    </message>
    <message>
        <source>HD, 1280 × 720</source>
        <translation>高清，1280 × 720</translation>
    </message>
    <message>
        <source>Full HD, 1920 × 1080</source>
        <translation>全高清，1920 × 1080</translation>
    </message>
    <message>
        <source>Upright, 720 × 1280</source>
        <translation>竖屏，720 × 1280</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>MP4, for phones and slides</source>
        <translation>MP4，适合手机和幻灯片</translation>
    </message>
    <message>
        <source>WebM, for the web</source>
        <translation>WebM，适合网页</translation>
    </message>
    <message>
        <source>GIF, which loops</source>
        <translation>GIF，循环播放</translation>
    </message>
    <message>
        <source>The film sees the puzzle as you see it now.</source>
        <translation>影片采用你现在的视角。</translation>
    </message>
    <message>
        <source>&amp;Save Film…</source>
        <translation>保存影片(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>背景(&amp;B)：</translation>
    </message>
    <message>
        <source>As in the window</source>
        <translation>与窗口相同</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>时长：%1</translation>
    </message>
    <message>
        <source>%1 films</source>
        <translation>%1 影片</translation>
    </message>
    <message>
        <source>Show the &amp;moves as a caption</source>
        <translation>用字幕显示步骤(&amp;M)</translation>
    </message>
</context>
<context>
    <name>FinderPanel</name>
    <message>
        <source>Saved to the library.</source>
        <translation>已保存到公式库。</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>搜索进度</translation>
    </message>
    <message>
        <source>Algorithms found</source>
        <translation>找到的公式</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>How hard it is on the fingers. Click to put the easiest first.</source>
        <translation>手法的难度。点击可把最顺手的排在前面。</translation>
    </message>
    <message>
        <source>It starts from the puzzle as it is now.</source>
        <translation>从魔方现在的状态开始。</translation>
    </message>
    <message>
        <source>The puzzle meets this goal already.</source>
        <translation>魔方已经达到这个目标。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found. Click one to see it played.</source>
        <translation>
            <numerusform>找到 %Ln 个。点击即可播放。</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message numerus="yes">
        <source>Looking for more, of %n move(s)</source>
        <translation>
            <numerusform>正在寻找更多 %n 步的解法</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Save to Library…</source>
        <translation>保存到公式库…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Find Algorithms</source>
        <translation>查找公式</translation>
    </message>
    <message>
        <source>&amp;Find Algorithms</source>
        <translation>查找公式(&amp;F)</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>%1: %2 instead of %3</source>
        <translation>%1：%2 张，应为 %3 张</translation>
    </message>
    <message>
        <source>The colour counts are wrong (%1).</source>
        <translation>颜色数量不对（%1）。</translation>
    </message>
    <message>
        <source>No piece that fits there has these colours in this order (%1).</source>
        <translation>能放在那里的块都没有按此顺序排列的这些颜色（%1）。</translation>
    </message>
    <message>
        <source>A piece is there more often than the puzzle has it (%1).</source>
        <translation>某个块出现的次数多于魔方实际拥有的数量（%1）。</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>Solved</source>
        <translation>已还原</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>底层十字</translation>
    </message>
    <message>
        <source>Cross and a pair</source>
        <translation>十字加一组</translation>
    </message>
    <message>
        <source>Cross and two pairs</source>
        <translation>十字加两组</translation>
    </message>
    <message>
        <source>First two layers</source>
        <translation>前两层</translation>
    </message>
    <message>
        <source>Last layer oriented</source>
        <translation>顶层朝向正确</translation>
    </message>
    <message>
        <source>Edges oriented, and a line</source>
        <translation>棱块朝向正确，加一条线</translation>
    </message>
    <message>
        <source>First block</source>
        <translation>第一桥</translation>
    </message>
    <message>
        <source>The %1 has no goal called “%2”. It has these: %3.</source>
        <translation>%1没有叫“%2”的目标。它有这些：%3。</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>One-Page Guide</source>
        <translation>单页指南</translation>
    </message>
    <message>
        <source>Every rule of the course, to keep beside a real cube.</source>
        <translation>课程的全部规则，可放在实体魔方旁边。</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>纸张(&amp;A)：</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>保存为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文档</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>鼠标与按键(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Cubewright</source>
        <translation>关于 Cubewright(&amp;A)</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>鼠标与按键</translation>
    </message>
    <message>
        <source>Turn a layer</source>
        <translation>转动一层</translation>
    </message>
    <message>
        <source>Drag a sticker, or click an arrow on it</source>
        <translation>拖动贴纸，或点击贴纸上的箭头</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>取消拖动</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>转动视角</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>On the puzzle</source>
        <translation>在魔方上</translation>
    </message>
    <message>
        <source>Cubewright %1

A studio for twisty puzzles: turn them, put pictures on them, and get them solved.</source>
        <translation>Cubewright %1

各类魔方的工作室：转动、贴图，并求出解法。</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>手册(&amp;N)</translation>
    </message>
    <message>
        <source>Turn a wide block</source>
        <translation>多层一起转</translation>
    </message>
    <message>
        <source>The same with Shift</source>
        <translation>同上，并按住 Shift</translation>
    </message>
    <message>
        <source>Turn an inner layer by keys</source>
        <translation>用键盘转内层</translation>
    </message>
    <message>
        <source>Its number, then the face: 3 R</source>
        <translation>先按层号，再按面：3 R</translation>
    </message>
    <message>
        <source>Turn a block by keys</source>
        <translation>用键盘转多层</translation>
    </message>
    <message>
        <source>Its depth, W, then the face: 3 W R</source>
        <translation>先按层数，再按 W 和面：3 W R</translation>
    </message>
    <message>
        <source>Drag the background, drag with the right button, or press the arrow keys</source>
        <translation>拖动背景、用右键拖动，或按方向键</translation>
    </message>
    <message>
        <source>Pan, when zoomed in</source>
        <translation>放大后平移</translation>
    </message>
    <message>
        <source>Drag with the middle button, or the background with Shift</source>
        <translation>用中键拖动，或按住 Shift 拖动背景</translation>
    </message>
    <message>
        <source>Pick stickers, in Pictures</source>
        <translation>在“图片”中选贴纸</translation>
    </message>
    <message>
        <source>Click; Ctrl+click adds one; a double click picks the face</source>
        <translation>单击；Ctrl+单击可添加；双击选中整面</translation>
    </message>
    <message>
        <source>Put a picture on it</source>
        <translation>贴上图片</translation>
    </message>
    <message>
        <source>Drop an image on a sticker</source>
        <translation>把图片拖到贴纸上</translation>
    </message>
    <message>
        <source>Step through a solution</source>
        <translation>逐步查看解法</translation>
    </message>
    <message>
        <source>Alt+Right and Alt+Left; Alt+Down plays</source>
        <translation>Alt+→ 和 Alt+←；Alt+↓ 播放</translation>
    </message>
    <message>
        <source>Follow with a real cube</source>
        <translation>用实体魔方跟着做</translation>
    </message>
    <message>
        <source>Space or Right for the next move, Left for the last</source>
        <translation>空格或 → 下一步，← 上一步</translation>
    </message>
</context>
<context>
    <name>HistoryList</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Image</name>
    <message>
        <source>Cannot read the image “%1”: %2.</source>
        <translation>无法读取图片“%1”：%2。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 megapixels</source>
        <translation>它超过了 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>its size cannot be determined</source>
        <translation>无法确定它的尺寸</translation>
    </message>
    <message>
        <source>it is in no known image format</source>
        <translation>不是已知的图片格式</translation>
    </message>
    <message>
        <source>it is damaged or incomplete</source>
        <translation>文件已损坏或不完整</translation>
    </message>
    <message>
        <source>part of it is missing</source>
        <translation>文件不完整</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>Cannot keep a recovery copy in “%1”: %2.</source>
        <translation>无法在“%1”中保留恢复副本：%2。</translation>
    </message>
    <message>
        <source>The recovery copy was deleted, and will be made anew.</source>
        <translation>恢复副本已被删除，将重新生成。</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>“%1” is not a Cubewright network.</source>
        <translation>“%1”不是 Cubewright 网络文件。</translation>
    </message>
    <message>
        <source>The network in “%1” is damaged.</source>
        <translation>“%1”中的网络已损坏。</translation>
    </message>
    <message>
        <source>The network in “%1” is for another version of Cubewright.</source>
        <translation>“%1”中的网络属于另一版本的 Cubewright。</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>The link is for the puzzle “%1”, which Cubewright does not have.</source>
        <translation>此链接用于“%1”，Cubewright 没有这种魔方。</translation>
    </message>
    <message>
        <source>In the link’s moves: %1</source>
        <translation>链接的步骤有误：%1</translation>
    </message>
    <message>
        <source>The link is for a %1, and this cube is a %2.</source>
        <translation>此链接用于 %1，而这个魔方是 %2。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A studio for Rubik’s-style cubes.</source>
        <translation>魔方工作室。</translation>
    </message>
    <message>
        <source>A puzzle to open.</source>
        <translation>要打开的魔方文件。</translation>
    </message>
    <message>
        <source>Start with a solved N×N×N cube.</source>
        <translation>从已还原的 N×N×N 魔方开始。</translation>
    </message>
    <message>
        <source>Play these moves.</source>
        <translation>播放这些步骤。</translation>
    </message>
    <message>
        <source>The size must be from %1 to %2.</source>
        <translation>阶数必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>Cubewright needs a display with OpenGL 3.3, and has not found one. Installing or updating the graphics driver should help (on Debian: libgl1-mesa-dri). cubewright-cli works without it.</source>
        <translation>Cubewright 需要支持 OpenGL 3.3 的显示环境，但没有找到。安装或更新显卡驱动通常可以解决（Debian 上为 libgl1-mesa-dri）。cubewright-cli 不需要它。</translation>
    </message>
    <message>
        <source>Start with this puzzle, such as pyraminx or 3x3x2.</source>
        <translation>以这种魔方启动，例如 pyraminx 或 3x3x2。</translation>
    </message>
    <message>
        <source>Give either --size or --puzzle.</source>
        <translation>--size 和 --puzzle 只能给出一个。</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>The manual is not installed in “%1”.</source>
        <translation>“%1”中没有安装手册。</translation>
    </message>
</context>
<context>
    <name>MirrorEntry</name>
    <message>
        <source>The stickers of a side stand at six heights. Paint each by its height above the cut behind that side, from 1 for the lowest to 6 for the highest. The six centres show one of each.</source>
        <translation>一个面上的贴纸有六种高度。请按每张贴纸高出该面后方切缝的高度填色，最低为 1，最高为 6。六个中心块各是一种高度。</translation>
    </message>
    <message>
        <source>height %1</source>
        <translation>高度 %1</translation>
    </message>
</context>
<context>
    <name>MoveCard</name>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>To get back: %1</source>
        <translation>要回到解法：%1</translation>
    </message>
    <message>
        <source>It is solved.</source>
        <translation>已还原。</translation>
    </message>
    <message>
        <source>Done as far as you asked.</source>
        <translation>已做到你指定的阶段。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln move(s)</source>
        <translation>
            <numerusform>第 %L1 步，共 %Ln 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NotationMessages</name>
    <message>
        <source>“%1” is not a move.</source>
        <translation>“%1”不是有效的转动。</translation>
    </message>
    <message>
        <source>“%1” names layers that a %2 does not have.</source>
        <translation>“%1”所指的层在 %2 上不存在。</translation>
    </message>
    <message>
        <source>“%1” turns the middle layer, and a %2 has none.</source>
        <translation>“%1”转动的是中层，而 %2 没有中层。</translation>
    </message>
    <message>
        <source>“%1” is never closed.</source>
        <translation>“%1”没有闭合。</translation>
    </message>
    <message>
        <source>“%1” has no opening bracket to match.</source>
        <translation>“%1”没有对应的左括号。</translation>
    </message>
    <message>
        <source>This may mean “%1” or “%2”. Write the one that you mean.</source>
        <translation>这可能是“%1”，也可能是“%2”。请写出你要的那一种。</translation>
    </message>
    <message>
        <source>This is more than the limit of %1 moves.</source>
        <translation>超过了 %1 步的上限。</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep.</source>
        <translation>括号嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>Line %1, character %2: %3</source>
        <translation>第 %1 行第 %2 个字符：%3</translation>
    </message>
    <message>
        <source>Character %1: %2</source>
        <translation>第 %1 个字符：%2</translation>
    </message>
    <message>
        <source>“%1” is a quarter turn, and that side of a %2 turns only by halves.</source>
        <translation>“%1”是四分之一圈，而 %2 的这一面只能转半圈。</translation>
    </message>
    <message>
        <source>“%1” is blocked: a piece lies across the cut.</source>
        <translation>“%1”被卡住了：有块横跨在切缝上。</translation>
    </message>
</context>
<context>
    <name>OffScreen</name>
    <message>
        <source>OpenGL cannot draw the image.</source>
        <translation>OpenGL 无法绘制这张图像。</translation>
    </message>
</context>
<context>
    <name>OptimalTable</name>
    <message>
        <source>It takes %1 of memory, as much on disk, and about %2 to build, once.</source>
        <translation>需要 %1 内存和同样多的磁盘空间，生成约需 %2，只需一次。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not fit: this computer can spare only %1 of memory.</source>
        <translation>放不下：这台电脑只能腾出 %1 内存。</translation>
    </message>
    <message>
        <source>It does not fit: the disk has only %1 free.</source>
        <translation>放不下：磁盘只剩 %1 可用空间。</translation>
    </message>
    <message>
        <source>Building the table for shortest solutions…</source>
        <translation>正在生成最少步解法所用的表…</translation>
    </message>
</context>
<context>
    <name>PatternLibrary</name>
    <message>
        <source>It is not UTF-8. Save the file in that encoding.</source>
        <translation>不是 UTF-8。请用该编码保存文件。</translation>
    </message>
    <message>
        <source>It needs a size, a name and moves, separated by tabs.</source>
        <translation>需要用制表符分隔的阶数、名称和步骤。</translation>
    </message>
    <message>
        <source>It must begin with a size from %1 to %2, or a puzzle’s name.</source>
        <translation>它必须以 %1 到 %2 的阶数或魔方的名称开头。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The link is for a %1.</source>
        <translation>这个链接用于 %1。</translation>
    </message>
    <message>
        <source>A sheet may have %L1 lines at most.</source>
        <translation>公式表最多 %L1 行。</translation>
    </message>
</context>
<context>
    <name>PatternNames</name>
    <message>
        <source>Cube in a cube</source>
        <translation>大小魔方</translation>
    </message>
    <message>
        <source>Four checkerboards</source>
        <translation>四面棋盘</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Cube in a cube in a cube</source>
        <translation>大中小魔方</translation>
    </message>
    <message>
        <source>Superflip</source>
        <translation>超级翻转</translation>
    </message>
    <message>
        <source>Six spots</source>
        <translation>六面回字</translation>
    </message>
    <message>
        <source>Four spots</source>
        <translation>四面回字</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>水蟒</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>蟒蛇</translation>
    </message>
    <message>
        <source>Black mamba</source>
        <translation>黑曼巴</translation>
    </message>
    <message>
        <source>Green mamba</source>
        <translation>绿曼巴</translation>
    </message>
    <message>
        <source>Vertical stripes</source>
        <translation>竖条纹</translation>
    </message>
    <message>
        <source>Tetris</source>
        <translation>俄罗斯方块</translation>
    </message>
    <message>
        <source>Gift box</source>
        <translation>礼盒</translation>
    </message>
    <message>
        <source>Plus and minus</source>
        <translation>加号与减号</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>六面十字</translation>
    </message>
    <message>
        <source>Six Ts</source>
        <translation>六面 T 字</translation>
    </message>
    <message>
        <source>Twisted peaks</source>
        <translation>扭转双峰</translation>
    </message>
    <message>
        <source>Exchanged peaks</source>
        <translation>交换双峰</translation>
    </message>
    <message>
        <source>Twister</source>
        <translation>旋风</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Sune</source>
        <translation>小鱼公式</translation>
    </message>
    <message>
        <source>T permutation</source>
        <translation>T 置换</translation>
    </message>
    <message>
        <source>Large cube in a cube</source>
        <translation>大号大小魔方</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>靶心</translation>
    </message>
    <message>
        <source>Nested cubes</source>
        <translation>层层嵌套</translation>
    </message>
</context>
<context>
    <name>PatternsPanel</name>
    <message>
        <source>Algorithm</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Choose a pattern, or type an algorithm of your own.</source>
        <translation>选择一个花样，或输入你自己的公式。</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>取逆</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>化简</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save to Library…</source>
        <translation>保存到公式库…</translation>
    </message>
    <message>
        <source>Apply to a Solved %1</source>
        <translation>应用到已还原的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) moved</source>
        <translation>
            <numerusform>移动了 %Ln 个块</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats that bring it home: %L1</source>
        <translation>重复 %L1 次后复原</translation>
    </message>
    <message>
        <source>With pictures: %L1</source>
        <translation>带图案时：%L1</translation>
    </message>
    <message>
        <source>Save to Library</source>
        <translation>保存到公式库</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>You already have an algorithm called “%1”. Delete it and save this one?</source>
        <translation>已有名为“%1”的公式。要删除它并保存这一条吗？</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>要永久删除“%1”吗？</translation>
    </message>
    <message>
        <source>Show the pieces that it moves</source>
        <translation>显示它移动的块</translation>
    </message>
    <message>
        <source>Patterns and Algorithms</source>
        <translation>花样与公式</translation>
    </message>
    <message>
        <source>&amp;Patterns and Algorithms</source>
        <translation>花样与公式(&amp;P)</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>Not all of %1 can be read.</source>
        <translation>%1 中有些内容无法读取。</translation>
    </message>
    <message>
        <source>On a solved puzzle, one of these moves is blocked.</source>
        <translation>在已还原的魔方上，其中有一步转不动。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>公式表</translation>
    </message>
    <message>
        <source>&amp;Import a Sheet…</source>
        <translation>导入公式表(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Print Those Listed…</source>
        <translation>打印列出的公式(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save Those Listed as a PDF…</source>
        <translation>把列出的公式保存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>Import a Sheet</source>
        <translation>导入公式表</translation>
    </message>
    <message>
        <source>Paste algorithms for the %1, each after its name on a line of its own. A line without moves names a folder.</source>
        <translation>粘贴%1的公式，每行一个，名称写在前面。没有转动的行是文件夹名。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new algorithm(s)</source>
        <translation>
            <numerusform>%Ln 个新公式</numerusform>
        </translation>
    </message>
    <message>
        <source>In the library already: %L1</source>
        <translation>公式库中已有：%L1</translation>
    </message>
    <message>
        <source>The sheet could not be printed.</source>
        <translation>无法打印公式表。</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>Save the Sheet</source>
        <translation>保存公式表</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Saved the sheet.</source>
        <translation>已保存公式表。</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message numerus="yes">
        <source>Loading %n image(s)…</source>
        <translation>
            <numerusform>正在载入 %n 张图片…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There was no room for %n image(s): %1.</source>
        <translation>
            <numerusform>有 %n 张图片放不下：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n item(s) that are not images: %1.</source>
        <translation>
            <numerusform>已略过 %n 个不是图片的项目：%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PieceEntry</name>
    <message>
        <source>An edge is flipped, and no turns can undo that.</source>
        <translation>有一个棱块被翻转了，靠转动无法复原。</translation>
    </message>
    <message>
        <source>A corner is twisted, and no turns can undo that.</source>
        <translation>有一个角块被拧转了，靠转动无法复原。</translation>
    </message>
    <message>
        <source>Two pieces have changed places, and no turns can undo that.</source>
        <translation>有两个块互换了位置，靠转动无法复原。</translation>
    </message>
    <message>
        <source>Some pieces are in places that no turns can take them to.</source>
        <translation>有些块位于靠转动无法到达的位置。</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机没有接收这些页面。</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Cut along the solid line, and fold along the dashed one.</source>
        <translation>沿实线剪开，沿虚线折叠。</translation>
    </message>
    <message>
        <source>Paper model · %1, %L2 mm</source>
        <translation>纸模型 · %1，%L2 毫米</translation>
    </message>
    <message>
        <source>Print on thin card, and cut round the outside, tabs and all. Fold the faces and the tabs away from you. Glue each tab under the edge that has its number.</source>
        <translation>打印在薄卡纸上，连同粘贴边一起沿外轮廓剪下。把各面和粘贴边向后折。把每个粘贴边粘到编号相同的边下面。</translation>
    </message>
    <message>
        <source>The puzzle has no card to print.</source>
        <translation>这个魔方没有可打印的贺卡。</translation>
    </message>
    <message>
        <source>Choose something to print.</source>
        <translation>请选择要打印的内容。</translation>
    </message>
    <message>
        <source>How to solve it · page %1</source>
        <translation>还原方法 · 第 %1 页</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>还原了！</translation>
    </message>
    <message>
        <source>%1 (from behind)</source>
        <translation>%1（从背面看）</translation>
    </message>
    <message>
        <source>These steps solve the puzzle from the position at the left. Hold it as the first picture shows. In each step, turn the layers that the arrows lie on, the way they point. Two arrows in a row mean a half turn.</source>
        <translation>这些步骤从左图的状态开始还原魔方。请照第一张图拿好。每一步都沿箭头方向转动箭头所在的层。连续两个箭头表示转半圈。</translation>
    </message>
    <message>
        <source>To get a solved puzzle into this position, turn: %1</source>
        <translation>要把已还原的魔方转成这个状态，请转：%1</translation>
    </message>
    <message>
        <source>The solution has %L1 moves, and a printed one can have %L2.</source>
        <translation>解法有 %L1 步，而打印的解法最多 %L2 步。</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Start from this state, not from a solved cube.</source>
        <translation>从此状态开始，而不是从已还原的魔方开始。</translation>
    </message>
    <message>
        <source>Print the state after some moves, which may come from standard input.</source>
        <translation>输出执行若干步骤后的状态；步骤可来自标准输入。</translation>
    </message>
    <message>
        <source>Make a puzzle file.</source>
        <translation>生成魔方文件。</translation>
    </message>
    <message>
        <source>Make these moves.</source>
        <translation>执行这些步骤。</translation>
    </message>
    <message>
        <source>Replace FILE if it exists.</source>
        <translation>若 FILE 已存在则替换。</translation>
    </message>
    <message>
        <source>Describe a puzzle file, as JSON.</source>
        <translation>以 JSON 描述魔方文件。</translation>
    </message>
    <message>
        <source>“%1” is not a place and an image, such as F=photo.jpg or F:1,3=photo.jpg.</source>
        <translation>“%1”不是“位置=图片”的形式，例如 F=photo.jpg 或 F:1,3=photo.jpg。</translation>
    </message>
    <message>
        <source>The link starts from its own %1.</source>
        <translation>此链接从它自己的 %1 开始。</translation>
    </message>
    <message>
        <source>Put an image on a face (F), or on a sticker by row and column (F:1,3) or by number (F:3).</source>
        <translation>把图片放到一个面（F）上，或按行列（F:1,3）或编号（F:3）放到一张贴纸上。</translation>
    </message>
    <message>
        <source>“%1” is not a face of the %2, which has %3.</source>
        <translation>“%1”不是 %2 的面，它的面有 %3。</translation>
    </message>
    <message>
        <source>“%1” is off the face: its rows run from 1 to %2.</source>
        <translation>“%1”超出了这个面：行的范围是 1 到 %2。</translation>
    </message>
    <message>
        <source>“%1” is off the face: the stickers there run from 1 to %2.</source>
        <translation>“%1”超出了这个面：那里的贴纸编号是 1 到 %2。</translation>
    </message>
</context>
<context>
    <name>PuzzleFile</name>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>无法打开“%1”：%2。</translation>
    </message>
    <message>
        <source>its end is missing or unreadable</source>
        <translation>文件末尾缺失或无法读取</translation>
    </message>
    <message>
        <source>“%1” is not a Cubewright puzzle.</source>
        <translation>“%1”不是 Cubewright 魔方文件。</translation>
    </message>
    <message>
        <source>“%1” is damaged: %2.</source>
        <translation>“%1”已损坏：%2。</translation>
    </message>
    <message>
        <source>“%1” is too large. Unpacked, a puzzle’s history and each image may take %2 MiB, and all of it %3 GiB.</source>
        <translation>“%1”太大。解压后，历史记录和每张图片各不能超过 %2 MiB，总计不能超过 %3 GiB。</translation>
    </message>
    <message>
        <source>its history cannot be read</source>
        <translation>无法读取它的历史记录</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Cubewright. Update this one to open it.</source>
        <translation>“%1”由更新版本的 Cubewright 保存。请先更新本程序再打开。</translation>
    </message>
    <message>
        <source>“%1” was not saved, because something else has just changed it.</source>
        <translation>“%1”未保存，因为它刚被其他程序更改。</translation>
    </message>
</context>
<context>
    <name>PuzzleNames</name>
    <message>
        <source>Pyraminx</source>
        <translation>金字塔魔方</translation>
    </message>
    <message>
        <source>Megaminx</source>
        <translation>五魔方</translation>
    </message>
    <message>
        <source>Skewb</source>
        <translation>斜转魔方</translation>
    </message>
    <message>
        <source>Square-1</source>
        <translation>Square-1</translation>
    </message>
    <message>
        <source>Mirror cube</source>
        <translation>镜面魔方</translation>
    </message>
    <message>
        <source>FTO</source>
        <translation>转面八面体</translation>
    </message>
    <message>
        <source>Master Pyraminx</source>
        <translation>四阶金字塔魔方</translation>
    </message>
    <message>
        <source>Gigaminx</source>
        <translation>五阶五魔方</translation>
    </message>
    <message>
        <source>Dino cube</source>
        <translation>恐龙魔方</translation>
    </message>
    <message>
        <source>Helicopter cube</source>
        <translation>直升机魔方</translation>
    </message>
</context>
<context>
    <name>Pyraminx</name>
    <message>
        <source>A tip turns on its own. Turn it until it matches the centre piece below it.</source>
        <translation>小角可以单独转动。把它转到与下面的中心块一致。</translation>
    </message>
    <message>
        <source>Each face gets the colour that the opposite corner lacks. Turn this corner until its centre piece agrees.</source>
        <translation>每一面的颜色，就是它对面的角所没有的那种颜色。转动这个角，直到它的中心块对上。</translation>
    </message>
    <message>
        <source>The bottom layer is whole. Turn the top until its centre piece matches again.</source>
        <translation>底层已完成。转动顶部，直到它的中心块重新对上。</translation>
    </message>
    <message>
        <source>Right insert</source>
        <translation>右侧插入</translation>
    </message>
    <message>
        <source>Left insert</source>
        <translation>左侧插入</translation>
    </message>
    <message>
        <source>This edge has the bottom colour.</source>
        <translation>这个棱块带有底面的颜色。</translation>
    </message>
    <message>
        <source>Hold its place at the bottom front. Turn the top until raising that place, turning the edge in and lowering it again will seat it.</source>
        <translation>把它的位置放在前下方。转动顶部，使得抬起该位置、把棱块转进去、再放下，就能让它归位。</translation>
    </message>
    <message>
        <source>This edge is at the bottom, but wrong.</source>
        <translation>这个棱块在底层，但不正确。</translation>
    </message>
    <message>
        <source>Hold it in front. Inserting any other edge lifts it out.</source>
        <translation>把它放在前面。插入任何别的棱块就能把它顶出来。</translation>
    </message>
    <message>
        <source>Edge cycle</source>
        <translation>三棱换</translation>
    </message>
    <message>
        <source>Edge cycle, reversed</source>
        <translation>三棱换（逆）</translation>
    </message>
    <message>
        <source>The three top edges are in each other’s places.</source>
        <translation>顶部三个棱块互相占了位置。</translation>
    </message>
    <message>
        <source>This moves them round, even if two end up flipped.</source>
        <translation>这会让它们轮换位置，即使最后有两个是翻着的。</translation>
    </message>
    <message>
        <source>Flip two edges</source>
        <translation>翻两棱</translation>
    </message>
    <message>
        <source>Two top edges are in their places, but flipped.</source>
        <translation>顶部有两个棱块位置正确，但是翻着的。</translation>
    </message>
    <message>
        <source>Hold them in front, one on each side.</source>
        <translation>把它们放在前面，左右各一个。</translation>
    </message>
</context>
<context>
    <name>QCoreApplication</name>
    <message>
        <source>This edge has its own wings, but they are the wrong way round. That is called parity.</source>
        <translation>这条棱的翼棱都是它自己的，但方向反了。这叫作特殊情况（奇偶）。</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>a “%1” entry is missing or wrong</source>
        <translation>“%1”条目缺失或有误</translation>
    </message>
    <message>
        <source>an image is missing or cannot be read</source>
        <translation>有图像缺失或无法读取</translation>
    </message>
    <message>
        <source>no turns lead to its state, because %1</source>
        <translation>任何转动都得不到它的状态，因为%1</translation>
    </message>
    <message>
        <source>its colours are impossible (%1)</source>
        <translation>它的颜色不可能出现（%1）</translation>
    </message>
    <message>
        <source>a sticker is not on its own piece</source>
        <translation>有贴纸不在自己的块上</translation>
    </message>
    <message>
        <source>one centre is twisted by a quarter turn</source>
        <translation>有一个中心块被转了四分之一圈</translation>
    </message>
    <message>
        <source>two centres have changed places</source>
        <translation>有两个中心块互换了位置</translation>
    </message>
    <message>
        <source>its pieces are not those of this puzzle</source>
        <translation>它的块不属于这种魔方</translation>
    </message>
    <message>
        <source>its pieces are where no turns can take them</source>
        <translation>它的块位于靠转动无法到达的位置</translation>
    </message>
</context>
<context>
    <name>ReadingMessages</name>
    <message>
        <source>No face of a cube was found in any of the photos.</source>
        <translation>所有照片中都没有找到魔方的面。</translation>
    </message>
    <message>
        <source>These photos do not fit together as one cube. %1 fits worst: its grid may be off, or the cube was turned between photos.</source>
        <translation>这些照片拼不成一个魔方。%1 最不吻合：可能是网格没有对准，或拍照之间转动过魔方。</translation>
    </message>
    <message>
        <source>More than one cube fits these photos. To decide it, add a photo of a corner that shows the face in %1 with two of its neighbours.</source>
        <translation>不止一个魔方符合这些照片。请再添加一张对着角拍的照片，同时拍到 %1 中的面和与它相邻的两个面。</translation>
    </message>
    <message>
        <source>No face of a cube was found in the video.</source>
        <translation>视频中没有找到魔方的面。</translation>
    </message>
    <message>
        <source>The video never shows these centres clearly: %1.</source>
        <translation>视频始终没有清楚地显示这些中心块：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The video shows only %n of the six faces clearly.</source>
        <translation>
            <numerusform>视频只清楚地显示了六个面中的 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The faces in the video do not fit together as one cube. Turn the whole cube, and none of its layers.</source>
        <translation>视频中的各面拼不成一个魔方。请整体转动魔方，不要转动任何一层。</translation>
    </message>
    <message>
        <source>More than one cube fits the video. Show some corners too, with three faces in view.</source>
        <translation>不止一个魔方符合这段视频。请也展示几个角，让三个面同时可见。</translation>
    </message>
    <message>
        <source>Hold your cube in front of the camera, and turn it slowly.</source>
        <translation>把魔方举到摄像头前，慢慢转动。</translation>
    </message>
    <message>
        <source>Show a whole face, with no finger on it.</source>
        <translation>请展示一个完整的面，不要用手指遮挡。</translation>
    </message>
    <message>
        <source>Centres still to show: %1.</source>
        <translation>还需展示的中心块：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n side(s) to go.</source>
        <translation>
            <numerusform>还剩 %n 个面。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides do not fit together yet. Go round once more, without turning a layer.</source>
        <translation>各面还拼不到一起。请再转一圈，不要转动任何一层。</translation>
    </message>
    <message>
        <source>Show a corner or two, with three faces in view.</source>
        <translation>请展示一两个角，让三个面同时可见。</translation>
    </message>
    <message>
        <source>No turns could solve this cube. Stop the camera to see why.</source>
        <translation>这个魔方无法通过转动还原。停止摄像头即可查看原因。</translation>
    </message>
    <message>
        <source>The cube is certain.</source>
        <translation>魔方已确定。</translation>
    </message>
    <message>
        <source>Show the %1 centre again, square on and clear of glare.</source>
        <translation>请再次展示%1中心块，正对镜头并避开反光。</translation>
    </message>
    <message>
        <source>Show the sides that have a ? again, square on and clear of glare.</source>
        <translation>请再次展示带有 ? 的面，正对镜头并避开反光。</translation>
    </message>
    <message>
        <source>Left out, because they show no face of this %1: %2.</source>
        <translation>以下照片没有拍到这个 %1 的面，已略过：%2。</translation>
    </message>
    <message>
        <source>The pictures were taken for mirror images, as from a selfie camera, because the cube then has the usual colour scheme.</source>
        <translation>画面已按镜像处理（如前置摄像头所拍），因为这样魔方才是常见的配色。</translation>
    </message>
    <message>
        <source>%1 was taken for a mirror image, because it then fits.</source>
        <translation>%1 已按镜像处理，因为这样才吻合。</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) show the %1 centre: %2.</source>
        <translation>
            <numerusform>有 %n 张照片拍到了%1中心块：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) show the same face: %1.</source>
        <translation>
            <numerusform>有 %n 张照片拍的是同一个面：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No photo shows the %1 centre(s).</source>
        <translation>
            <numerusform>没有照片拍到%1中心块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face(s) are in no photo.</source>
        <translation>
            <numerusform>有 %n 个面没有出现在任何照片中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next, show the one that is on top.</source>
        <translation>接下来请展示顶上的那一面。</translation>
    </message>
    <message>
        <source>Next, show the one on the right of the picture.</source>
        <translation>接下来请展示画面右侧的那一面。</translation>
    </message>
    <message>
        <source>Next, show the one underneath.</source>
        <translation>接下来请展示底下的那一面。</translation>
    </message>
    <message>
        <source>Next, show the one on the left of the picture.</source>
        <translation>接下来请展示画面左侧的那一面。</translation>
    </message>
    <message>
        <source>Next, show the one at the back.</source>
        <translation>接下来请展示背面。</translation>
    </message>
    <message>
        <source>The size is in doubt: this may be a %1 or a %2. Say which it is.</source>
        <translation>阶数不确定：可能是 %1，也可能是 %2。请指明是哪一种。</translation>
    </message>
    <message>
        <source>The cube reads as %1, which is impossible. %2</source>
        <translation>读到的魔方是 %1，这是不可能的状态。%2</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Recovering…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Cubewright ended with unsaved changes from %1. They cannot be recovered: %2</source>
        <translation>Cubewright 结束时还有 %1 的更改未保存。无法恢复：%2</translation>
    </message>
    <message>
        <source>an untitled %1</source>
        <translation>一个未命名的 %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Cubewright ended while %1 had unsaved changes, the last from %2. Do you want them back?</source>
        <translation>Cubewright 结束时，%1还有未保存的更改，最后一次是在 %2。要恢复吗？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Reduction</name>
    <message>
        <source>The colours are done, but the pictures within the centres are not. Follow these moves: there is nothing in them to learn.</source>
        <translation>颜色已经还原，但中心块里的图片还没有。照着这些步骤做即可，不需要记。</translation>
    </message>
    <message>
        <source>First make each face’s centre one colour: that of its middle piece.</source>
        <translation>先把每一面的中心拼成同一种颜色，也就是正中那块的颜色。</translation>
    </message>
    <message>
        <source>First make each face’s centre one colour. No piece says which, so keep to the order of the colours on the corners.</source>
        <translation>先把每一面的中心拼成同一种颜色。没有哪一块能指明颜色，所以要依照角块上颜色的顺序。</translation>
    </message>
    <message>
        <source>Centre swap</source>
        <translation>交换中心块</translation>
    </message>
    <message>
        <source>Up, turn, down</source>
        <translation>上、转、下</translation>
    </message>
    <message>
        <source>Build the %1 centre on top, with more of its pieces in front.</source>
        <translation>在顶面拼%1中心，把还要用的块放在前面。</translation>
    </message>
    <message>
        <source>Build the %1 centre on top, with more of its pieces underneath.</source>
        <translation>在顶面拼%1中心，还要用的块在底面。</translation>
    </message>
    <message>
        <source>Turn those two faces to line up one piece and the gap for it. The swap then trades just those two.</source>
        <translation>转动这两个面，让一块对准它的空位。交换公式只会调换这两块。</translation>
    </message>
    <message>
        <source>Turn those two faces until the new pieces are on the right. Lift them, turn the top to keep them there, and lower the rest again.</source>
        <translation>转动这两个面，让新的块位于右侧。把它们抬上来，转动顶层把它们留住，再把其余的放回去。</translation>
    </message>
    <message>
        <source>Now join the pieces of each edge. Turning an outer layer never breaks a centre or a whole edge.</source>
        <translation>现在把每条棱的块合在一起。转动外层不会破坏中心，也不会破坏已合好的棱。</translation>
    </message>
    <message>
        <source>Slice, flip, slice back</source>
        <translation>错层、翻棱、回层</translation>
    </message>
    <message>
        <source>The two ringed pieces have the same colours, so they belong to one edge.</source>
        <translation>带圈的两块颜色相同，所以属于同一条棱。</translation>
    </message>
    <message>
        <source>Turn outer layers until they face each other across the front, both in the lower row. The algorithm joins them on the left.</source>
        <translation>转动外层，让它们在前面左右相对，且都在下面一行。公式会在左侧把它们合起来。</translation>
    </message>
    <message>
        <source>Turn outer layers until the middle piece is at the front left, and its wing low at the front right. The algorithm joins them on the left.</source>
        <translation>转动外层，让中棱位于左前方，它的翼棱位于右前方的下部。公式会在左侧把它们合起来。</translation>
    </message>
    <message>
        <source>Hold it at the top front.</source>
        <translation>把它放在前上方。</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>Write the 3D view (.png) or a film (.mp4, .webm, .gif), and exit.</source>
        <translation>写出 3D 视图（.png）或影片（.mp4、.webm、.gif），然后退出。</translation>
    </message>
    <message>
        <source>What the film shows: history, solution or turntable.</source>
        <translation>影片的内容：history、solution 或 turntable。</translation>
    </message>
    <message>
        <source>The first entry of the history to film.</source>
        <translation>要拍摄的第一条历史记录。</translation>
    </message>
    <message>
        <source>The last entry of the history to film.</source>
        <translation>要拍摄的最后一条历史记录。</translation>
    </message>
    <message>
        <source>How many times faster than usual the film runs.</source>
        <translation>影片速度是平常的几倍。</translation>
    </message>
    <message>
        <source>Show the moves under the puzzle.</source>
        <translation>在魔方下方显示步骤。</translation>
    </message>
    <message>
        <source>The size to render, such as 1280x720.</source>
        <translation>渲染尺寸，如 1280x720。</translation>
    </message>
    <message>
        <source>A colour such as white or #203040, or for a PNG, transparent.</source>
        <translation>一种颜色，如 white 或 #203040；PNG 还可用 transparent。</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>替换已存在的 OUT。</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .mp4, .webm or .gif.</source>
        <translation>“%1”必须以 .png、.mp4、.webm 或 .gif 结尾。</translation>
    </message>
    <message>
        <source>--pixels takes a width and a height from 16 to %1, such as 1280x720.</source>
        <translation>--pixels 应为 16 到 %1 之间的宽和高，如 1280x720。</translation>
    </message>
    <message>
        <source>The width and the height of a film must be even.</source>
        <translation>影片的宽和高必须是偶数。</translation>
    </message>
    <message>
        <source>--background takes a colour such as white or #203040. Only a PNG can be transparent.</source>
        <translation>--background 应为一种颜色，如 white 或 #203040。只有 PNG 可以透明。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 需要 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>--film takes history, solution or turntable.</source>
        <translation>--film 应为 history、solution 或 turntable。</translation>
    </message>
    <message>
        <source>--%1 takes the number of an entry, counted from 1.</source>
        <translation>--%1 应为条目的编号，从 1 数起。</translation>
    </message>
    <message>
        <source>--first and --last must be in order, and the history has entries up to %L1.</source>
        <translation>--first 不能大于 --last，且历史记录只到第 %L1 条。</translation>
    </message>
    <message>
        <source>--%1 goes with --render.</source>
        <translation>--%1 须与 --render 一起使用。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>RepairMessages</name>
    <message>
        <source>Change the sticker at %1 to %2.</source>
        <translation>把%1的贴纸改为%2。</translation>
    </message>
    <message>
        <source>Turn the entry of %1.</source>
        <translation>旋转录入的内容：%1。</translation>
    </message>
    <message>
        <source>Exchange the stickers at %1 and %2.</source>
        <translation>交换%1和%2的贴纸。</translation>
    </message>
    <message>
        <source>Exchange the entries of the %1 and %2 faces.</source>
        <translation>交换%1面和%2面录入的内容。</translation>
    </message>
    <message>
        <source>I have mended my cube in this way.</source>
        <translation>我已按此方法修好了魔方。</translation>
    </message>
    <message>
        <source>Twist the %1 corner a third of a turn clockwise, by hand, where it sits.</source>
        <translation>用手把 %1 角块在原位顺时针拧三分之一圈。</translation>
    </message>
    <message>
        <source>Twist the %1 corner a third of a turn anticlockwise, by hand, where it sits.</source>
        <translation>用手把 %1 角块在原位逆时针拧三分之一圈。</translation>
    </message>
    <message>
        <source>Prise out the %1 edge and put it back the other way round.</source>
        <translation>撬出 %1 棱块，翻转后装回。</translation>
    </message>
    <message>
        <source>Prise out the two pieces and exchange them, so that the sticker at %1 trades places with the one at %2.</source>
        <translation>撬出这两个块并交换，使%1的贴纸与%2的贴纸互换位置。</translation>
    </message>
    <message>
        <source>Likeliest repair: %1</source>
        <translation>最可能的修正：%1</translation>
    </message>
    <message>
        <source>If the entry is right, the cube itself needs repair: %1</source>
        <translation>如果录入无误，则需要修理魔方本身：%1</translation>
    </message>
    <message>
        <source>No single repair is enough: compare the entry with the cube.</source>
        <translation>只改一处还不够：请对照魔方检查录入的内容。</translation>
    </message>
    <message>
        <source>%1 row %2, column %3</source>
        <extracomment>A face, such as &quot;top&quot;</extracomment>
        <translation>%1面第 %2 行第 %3 列</translation>
    </message>
    <message>
        <source>the %1 face a quarter clockwise</source>
        <translation>%1面顺时针转 90°</translation>
    </message>
    <message>
        <source>the %1 face upside down</source>
        <translation>%1面转 180°</translation>
    </message>
    <message>
        <source>the %1 face a quarter anticlockwise</source>
        <translation>%1面逆时针转 90°</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The picture on a centre is upside down.</source>
        <translation>有一个中心块上的图片是倒着的。</translation>
    </message>
    <message>
        <source>The picture on a centre is a quarter turn out.</source>
        <translation>有一个中心块上的图片偏了四分之一圈。</translation>
    </message>
    <message>
        <source>Hold it on top.</source>
        <translation>让它朝上。</translation>
    </message>
    <message>
        <source>Hold it on top, with the other ringed centre on the left. That one turns the other way.</source>
        <translation>让它朝上，另一个带圈的中心块朝左。那一块会向反方向转。</translation>
    </message>
    <message>
        <source>Centre half turn</source>
        <translation>中心块转 180°</translation>
    </message>
    <message>
        <source>Centre pair, clockwise</source>
        <translation>一对中心块，顺时针</translation>
    </message>
    <message>
        <source>Centre pair, anticlockwise</source>
        <translation>一对中心块，逆时针</translation>
    </message>
    <message>
        <source>Line it up</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Corner dance</source>
        <translation>角块跳舞</translation>
    </message>
    <message>
        <source>Keep %2 on top. Afterwards, look again.</source>
        <translation>保持%2朝上。做完再看一看。</translation>
    </message>
    <message>
        <source>Turn only the top until they do.</source>
        <translation>只转顶层，直到对上。</translation>
    </message>
    <message>
        <source>Make a %2 cross on top. Look only at the edges.</source>
        <translation>在顶面做出%2十字。只看棱块。</translation>
    </message>
    <message>
        <source>Line to cross</source>
        <translation>一字变十字</translation>
    </message>
    <message>
        <source>The %2 edges on top make a line.</source>
        <translation>顶面的%2棱块连成一字。</translation>
    </message>
    <message>
        <source>Hold it from left to right.</source>
        <translation>把它横着拿。</translation>
    </message>
    <message>
        <source>Hook to cross</source>
        <translation>小拐角变十字</translation>
    </message>
    <message>
        <source>The %2 edges on top make a hook.</source>
        <translation>顶面的%2棱块组成小拐角。</translation>
    </message>
    <message>
        <source>Hold them at the back and the left.</source>
        <translation>把它们放在后面和左面。</translation>
    </message>
    <message>
        <source>Dot to hook</source>
        <translation>点变小拐角</translation>
    </message>
    <message>
        <source>No edge has %2 on top.</source>
        <translation>没有棱块的%2朝上。</translation>
    </message>
    <message>
        <source>One or three edges have %2 on top, which a 3×3×3 never shows: an edge was paired the wrong way round.</source>
        <translation>有一条或三条棱的%2朝上，这在 3×3×3 上不会出现：有一条棱合反了。</translation>
    </message>
    <message>
        <source>Hold an edge that has %2 on its side in front.</source>
        <translation>把%2在侧面的一条棱放在前面。</translation>
    </message>
    <message>
        <source>Edge swap</source>
        <translation>交换棱块</translation>
    </message>
    <message>
        <source>Make each edge of the %2 cross match the centre below it.</source>
        <translation>让%2十字的每个棱块都对上它下面的中心块。</translation>
    </message>
    <message>
        <source>All four edges can match their centres.</source>
        <translation>四个棱块都能对上中心块。</translation>
    </message>
    <message>
        <source>Two edges side by side can match their centres.</source>
        <translation>相邻的两个棱块能对上中心块。</translation>
    </message>
    <message>
        <source>Turn the top until they do. Hold them at the back and the right.</source>
        <translation>转动顶层让它们对上。把它们放在后面和右面。</translation>
    </message>
    <message>
        <source>Otherwise: only opposite edges can match.</source>
        <translation>否则：只有相对的棱块能对上。</translation>
    </message>
    <message>
        <source>Bring each top corner home: between the sides that have its colours. It may still be twisted.</source>
        <translation>让每个顶层角块回家：回到与它颜色相同的几个面之间。方向不对也没关系。</translation>
    </message>
    <message>
        <source>All four corners can be home.</source>
        <translation>四个角块都能回家。</translation>
    </message>
    <message>
        <source>Turn only the top until they are.</source>
        <translation>只转顶层，直到它们都回家。</translation>
    </message>
    <message>
        <source>Two corners side by side can be home.</source>
        <translation>相邻的两个角块能回家。</translation>
    </message>
    <message>
        <source>Turn the top until they are. Hold them at the back.</source>
        <translation>转动顶层让它们回家。把它们放在后面。</translation>
    </message>
    <message>
        <source>Otherwise: only opposite corners can be home.</source>
        <translation>否则：只有对角的角块能回家。</translation>
    </message>
    <message>
        <source>Keep %1 at the bottom. Afterwards, look again.</source>
        <translation>保持%1朝下。做完再看一看。</translation>
    </message>
    <message>
        <source>One corner is home.</source>
        <translation>有一个角块在家。</translation>
    </message>
    <message>
        <source>Turn the whole cube until it is at the front right. You may need this twice.</source>
        <translation>转动整个魔方，让它在右前方。可能要做两遍。</translation>
    </message>
    <message>
        <source>Otherwise: no corner is home.</source>
        <translation>否则：没有角块在家。</translation>
    </message>
    <message>
        <source>Pair swap</source>
        <translation>对棱交换</translation>
    </message>
    <message>
        <source>Just two corners are home, which a 3×3×3 never shows. Swapping two edges cures that.</source>
        <translation>只有两个角块在家，这在 3×3×3 上不会出现。交换两条棱就能解决。</translation>
    </message>
    <message>
        <source>Afterwards, match the top edges again.</source>
        <translation>做完后，重新对好顶层棱块。</translation>
    </message>
    <message>
        <source>Turn only the top until a twisted corner is at the front right. Never turn the whole cube.</source>
        <translation>只转顶层，让方向不对的角块来到右前方。千万不要转动整个魔方。</translation>
    </message>
    <message>
        <source>Twist each top corner until %2 is up. The rest looks broken on the way, and mends itself at the end.</source>
        <translation>翻转每个顶层角块，直到%2朝上。中途其余部分看起来乱了，最后会自己恢复。</translation>
    </message>
    <message>
        <source>Corner twist</source>
        <translation>翻角</translation>
    </message>
    <message>
        <source>Use this if %2 faces right.</source>
        <translation>如果%2朝右，就用这个。</translation>
    </message>
    <message>
        <source>Corner twist, reversed</source>
        <translation>翻角（逆）</translation>
    </message>
    <message>
        <source>Use this if %2 faces you.</source>
        <translation>如果%2朝着你，就用这个。</translation>
    </message>
    <message>
        <source>The top is all %2, and its sides can match.</source>
        <translation>顶面全是%2，侧面也能对上。</translation>
    </message>
    <message>
        <source>From here on it is a 3×3×3 with fat centres and edges: turn only the outer layers.</source>
        <translation>从现在起，它就是一个中心和棱更大的 3×3×3：只转外层。</translation>
    </message>
    <message>
        <source>Right insert</source>
        <translation>右侧插入</translation>
    </message>
    <message>
        <source>Front insert</source>
        <translation>前侧插入</translation>
    </message>
    <message>
        <source>Turn-over insert</source>
        <translation>翻转后插入</translation>
    </message>
    <message>
        <source>Use this if %1 faces right.</source>
        <translation>如果%1朝右，就用这个。</translation>
    </message>
    <message>
        <source>Use this if %1 faces you.</source>
        <translation>如果%1朝着你，就用这个。</translation>
    </message>
    <message>
        <source>Use this if %1 faces up.</source>
        <translation>如果%1朝上，就用这个。</translation>
    </message>
    <message>
        <source>Lift it out</source>
        <translation>把它顶出来</translation>
    </message>
    <message>
        <source>Lift a petal</source>
        <translation>抬起一片花瓣</translation>
    </message>
    <message>
        <source>Swing it to the middle</source>
        <translation>把它转到中层</translation>
    </message>
    <message>
        <source>Hold it in front. Turn the top until no petal is above it.</source>
        <translation>把它放在前面。转动顶层，直到它上方没有花瓣。</translation>
    </message>
    <message>
        <source>Put four %1 petals around the %2 centre. Their other colours do not matter yet.</source>
        <translation>在%2中心块周围放上四片%1花瓣。它们的另一种颜色暂时不用管。</translation>
    </message>
    <message>
        <source>Hold it right</source>
        <translation>拿对方向</translation>
    </message>
    <message>
        <source>Find the %2 centre.</source>
        <translation>找到%2中心块。</translation>
    </message>
    <message>
        <source>Turn the whole cube until it is on top, and keep it there.</source>
        <translation>转动整个魔方让它朝上，并一直保持。</translation>
    </message>
    <message>
        <source>Hold a middle edge that has %1 at the front right.</source>
        <translation>把带%1的中层棱块放在右前方。</translation>
    </message>
    <message>
        <source>If %1 faces you, turn the top until no petal is on the right.</source>
        <translation>如果%1朝着你，转动顶层，直到右边没有花瓣。</translation>
    </message>
    <message>
        <source>If %1 faces right, turn the top until no petal is in front.</source>
        <translation>如果%1朝右，转动顶层，直到前边没有花瓣。</translation>
    </message>
    <message>
        <source>A bottom edge has %1 facing down.</source>
        <translation>底层棱块的%1朝下。</translation>
    </message>
    <message>
        <source>Otherwise: a top edge has %1 on its side.</source>
        <translation>否则：顶层棱块的%1在侧面。</translation>
    </message>
    <message>
        <source>Hold it in front. Afterwards, look again.</source>
        <translation>把它放在前面。做完再看一看。</translation>
    </message>
    <message>
        <source>Otherwise: a bottom edge has %1 on its side.</source>
        <translation>否则：底层棱块的%1在侧面。</translation>
    </message>
    <message>
        <source>Send each petal down. They make a %1 cross underneath, and each matches a centre.</source>
        <translation>把每片花瓣送到下面。它们会在底面组成%1十字，并且各自对上一个中心块。</translation>
    </message>
    <message>
        <source>Send it down</source>
        <translation>送到下面</translation>
    </message>
    <message>
        <source>A petal has another colour on its side.</source>
        <translation>花瓣的侧面有另一种颜色。</translation>
    </message>
    <message>
        <source>Turn the top until that colour meets its centre, and hold them in front.</source>
        <translation>转动顶层，让这种颜色对上它的中心块，再把它们放在前面。</translation>
    </message>
    <message>
        <source>Turn the top until a %1 corner is between the centres of its other colours, at the front right.</source>
        <translation>转动顶层，让一个%1角块位于它另外两种颜色的中心块之间，并放在右前方。</translation>
    </message>
    <message>
        <source>Put the four %1 corners in, so that the whole bottom layer matches.</source>
        <translation>放好四个%1角块，让整个底层都对上。</translation>
    </message>
    <message>
        <source>Otherwise: a %1 corner is at the bottom, but wrong.</source>
        <translation>否则：%1角块在底层，但不正确。</translation>
    </message>
    <message>
        <source>Hold it at the front right. Afterwards, look again.</source>
        <translation>把它放在右前方。做完再看一看。</translation>
    </message>
    <message>
        <source>Turn only the top until the next corner is at the front right.</source>
        <translation>只转顶层，直到下一个角块在右前方。</translation>
    </message>
    <message>
        <source>Keep your hold. Afterwards, look again.</source>
        <translation>保持拿法不变。做完再看一看。</translation>
    </message>
    <message>
        <source>Build the %1 layer at the bottom, from left to right. The next corner is always the one with %1 and the front colour of the bottom left one.</source>
        <translation>在底部从左到右拼出%1的一层。下一个角块总是带有%1和左下角块前面颜色的那一块。</translation>
    </message>
    <message>
        <source>Pick any %1 corner to start from.</source>
        <translation>任选一个%1角块作为起点。</translation>
    </message>
    <message>
        <source>Hold it at the bottom front left, with %1 facing down.</source>
        <translation>把它放在左前下方，%1朝下。</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>换下一个</translation>
    </message>
    <message>
        <source>The two front corners at the bottom match.</source>
        <translation>底层前面的两个角块已经对上。</translation>
    </message>
    <message>
        <source>Turn the whole cube to the left, to bring the next place to the front.</source>
        <translation>把整个魔方向左转，让下一个位置来到前面。</translation>
    </message>
    <message>
        <source>The next corner is in its place, but twisted.</source>
        <translation>下一个角块位置正确，但方向不对。</translation>
    </message>
    <message>
        <source>The next corner is at the bottom back right.</source>
        <translation>下一个角块在右后下方。</translation>
    </message>
    <message>
        <source>The next corner is at the bottom back left.</source>
        <translation>下一个角块在左后下方。</translation>
    </message>
    <message>
        <source>Turn the top until its side colour meets its centre, and hold them in front.</source>
        <translation>转动顶层，让它侧面的颜色对上中心块，再把它们放在前面。</translation>
    </message>
    <message>
        <source>Put the four edges that have no %2 into the middle layer.</source>
        <translation>把没有%2的四个棱块放进中层。</translation>
    </message>
    <message>
        <source>Edge to the right</source>
        <translation>棱块向右</translation>
    </message>
    <message>
        <source>A top edge has no %2, and its top colour belongs on the right.</source>
        <translation>顶层棱块没有%2，它朝上的颜色属于右面。</translation>
    </message>
    <message>
        <source>Edge to the left</source>
        <translation>棱块向左</translation>
    </message>
    <message>
        <source>A top edge has no %2, and its top colour belongs on the left.</source>
        <translation>顶层棱块没有%2，它朝上的颜色属于左面。</translation>
    </message>
    <message>
        <source>Otherwise: an edge without %2 is in the middle, but wrong.</source>
        <translation>否则：没有%2的棱块在中层，但不正确。</translation>
    </message>
    <message>
        <source>Edge flip</source>
        <translation>单棱翻</translation>
    </message>
</context>
<context>
    <name>Scan</name>
    <message>
        <source>The grid finder cannot be loaded: %1</source>
        <translation>无法载入网格识别模块：%1</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>S&amp;hare</source>
        <translation>分享(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Web Page That Anyone Can Play…</source>
        <translation>人人都能玩的网页(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Film…</source>
        <translation>影片(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Diagram…</source>
        <translation>示意图(&amp;D)…</translation>
    </message>
    <message>
        <source>S&amp;crambled</source>
        <translation>已打乱(&amp;C)</translation>
    </message>
    <message>
        <source>So&amp;lved</source>
        <translation>已还原(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;As it is now</source>
        <translation>当前状态(&amp;A)</translation>
    </message>
    <message>
        <source>It starts:</source>
        <translation>初始状态：</translation>
    </message>
    <message>
        <source>Share as a Web Page</source>
        <translation>分享为网页</translation>
    </message>
    <message>
        <source>One file to send by mail or chat. It opens in any browser, on a phone too, and needs no internet.</source>
        <translation>只有一个文件，可通过邮件或聊天发送。任何浏览器都能打开，手机也可以，无需联网。</translation>
    </message>
    <message>
        <source>Appears when the puzzle is solved</source>
        <translation>魔方还原时显示</translation>
    </message>
    <message>
        <source>&amp;Message:</source>
        <translation>留言(&amp;M)：</translation>
    </message>
    <message>
        <source>Show the car&amp;d</source>
        <translation>显示贺卡(&amp;D)</translation>
    </message>
    <message>
        <source>Design &gt; Card adds a greeting, and whom it is to and from.</source>
        <translation>“设计 &gt; 贺卡”可添加祝福语、收件人和赠送人。</translation>
    </message>
    <message>
        <source>&amp;Open the page when it is saved</source>
        <translation>保存后打开网页(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save Page…</source>
        <translation>保存网页(&amp;S)…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Copied the view as an image.</source>
        <translation>已把视图复制为图片。</translation>
    </message>
    <message>
        <source>Copy &amp;Image</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Looking for a shorter solution</source>
        <translation>正在寻找更短的解法</translation>
    </message>
    <message>
        <source>Loading the solver’s tables</source>
        <translation>正在载入求解器的表</translation>
    </message>
    <message numerus="yes">
        <source>Nothing in %n move(s); searching %1</source>
        <translation>
            <numerusform>%n 步内无解；正在搜索 %1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>The search was stopped before it found a solution.</source>
        <translation>搜索在找到解法之前被停止。</translation>
    </message>
    <message numerus="yes">
        <source>No solution of at most %n move(s) was found.</source>
        <translation>
            <numerusform>没有找到不超过 %n 步的解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Building the solver’s tables</source>
        <translation>正在生成求解器的表</translation>
    </message>
    <message>
        <source>Looking for a solution</source>
        <translation>正在寻找解法</translation>
    </message>
    <message>
        <source>All pieces at once</source>
        <translation>同时处理所有块</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>中心块</translation>
    </message>
    <message>
        <source>Sort the other centres</source>
        <translation>整理其余中心块</translation>
    </message>
    <message>
        <source>Orient the edges</source>
        <translation>调整棱块色向</translation>
    </message>
    <message>
        <source>Pair four edges</source>
        <translation>合并四条棱</translation>
    </message>
    <message>
        <source>Solve it like a 3×3×3</source>
        <translation>按 3×3×3 还原</translation>
    </message>
    <message>
        <source>Gather two opposite colours</source>
        <translation>归拢两种相对的颜色</translation>
    </message>
    <message>
        <source>Finish centres and edges</source>
        <translation>完成中心块和棱块</translation>
    </message>
    <message>
        <source>The time ran out before a solution was found.</source>
        <translation>时间已到，仍未找到解法。</translation>
    </message>
    <message>
        <source>The network is for the %1, and this cube is a %2.</source>
        <translation>此网络用于 %1，而这个魔方是 %2。</translation>
    </message>
    <message>
        <source>The network has not learned to turn the pictures on the centres upright.</source>
        <translation>此网络没有学过如何转正中心块上的图案。</translation>
    </message>
    <message>
        <source>The network could not solve this cube.</source>
        <translation>网络未能还原这个魔方。</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>底层十字</translation>
    </message>
    <message>
        <source>First layer (one face)</source>
        <translation>第一层（一个面）</translation>
    </message>
    <message>
        <source>Middle edges</source>
        <translation>中层棱块</translation>
    </message>
    <message>
        <source>Top cross</source>
        <translation>顶层十字</translation>
    </message>
    <message>
        <source>Top edges</source>
        <translation>顶层棱块</translation>
    </message>
    <message>
        <source>Top corners: place</source>
        <translation>顶层角块：位置</translation>
    </message>
    <message>
        <source>Top corners: twist</source>
        <translation>顶层角块：方向</translation>
    </message>
    <message>
        <source>Picture centres</source>
        <translation>图案中心块</translation>
    </message>
    <message>
        <source>The “%1” method does not solve the %2.</source>
        <translation>“%1”方法不能还原%2。</translation>
    </message>
    <message>
        <source>The moves that were found do not solve this puzzle. This is a fault in Cubewright.</source>
        <translation>找到的步骤不能还原这个魔方。这是 Cubewright 的错误。</translation>
    </message>
    <message>
        <source>These moves can never reach that goal.</source>
        <translation>用这些转动永远达不到那个目标。</translation>
    </message>
    <message>
        <source>Algorithms can be found for cubes of up to %1 layers.</source>
        <translation>最多只能为 %1 阶魔方查找公式。</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>小花</translation>
    </message>
    <message>
        <source>Pair the edges</source>
        <translation>合并棱块</translation>
    </message>
    <message>
        <source>Parity: a flipped edge</source>
        <translation>特殊情况：单棱翻转</translation>
    </message>
    <message>
        <source>Parity: two swapped pieces</source>
        <translation>特殊情况：两块互换</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>小角</translation>
    </message>
    <message>
        <source>Bottom edges</source>
        <translation>底层棱块</translation>
    </message>
    <message>
        <source>F2L pair</source>
        <translation>一组 F2L</translation>
    </message>
    <message>
        <source>OLL</source>
        <translation>OLL</translation>
    </message>
    <message>
        <source>PLL</source>
        <translation>PLL</translation>
    </message>
    <message>
        <source>First block</source>
        <translation>第一桥</translation>
    </message>
    <message>
        <source>Second block</source>
        <translation>第二桥</translation>
    </message>
    <message>
        <source>CMLL</source>
        <translation>CMLL</translation>
    </message>
    <message>
        <source>Last six edges</source>
        <translation>最后六棱</translation>
    </message>
    <message>
        <source>Build blocks</source>
        <translation>筑块</translation>
    </message>
    <message>
        <source>The last two faces</source>
        <translation>最后两个面</translation>
    </message>
    <message>
        <source>The middle of one face</source>
        <translation>一个面的中部</translation>
    </message>
    <message>
        <source>Three more middles, and triples</source>
        <translation>另外三个中部和三元组</translation>
    </message>
    <message>
        <source>Finish with four faces</source>
        <translation>用四个面收尾</translation>
    </message>
    <message>
        <source>Inner centres and edges</source>
        <translation>内层的中心块和棱块</translation>
    </message>
    <message>
        <source>Centres and edges</source>
        <translation>中心块和棱块</translation>
    </message>
</context>
<context>
    <name>Square1Entry</name>
    <message>
        <source>white corner</source>
        <translation>白色角块</translation>
    </message>
    <message>
        <source>yellow corner</source>
        <translation>黄色角块</translation>
    </message>
    <message>
        <source>white edge</source>
        <translation>白色棱块</translation>
    </message>
    <message>
        <source>yellow edge</source>
        <translation>黄色棱块</translation>
    </message>
    <message>
        <source>Hold it with the middle layer’s narrow green sticker at the front left, and orange on its left. Each layer has twelve wedges: a narrow edge piece fills one, and a wide corner two. Paint the top and bottom of each wedge as a corner or an edge, and then its side. In the middle layer, paint the colour to the right of the cut at the front.</source>
        <translation>拿魔方时让中层的绿色窄贴纸位于前左，其左侧为橙色。每层有十二个扇区：窄的棱块占一个，宽的角块占两个。先把每个扇区的顶面和底面填为角块或棱块，再填它的侧面。中层只需填前面切缝右侧的颜色。</translation>
    </message>
    <message>
        <source>The middle layer cannot look like this. Hold it with its narrow green sticker at the front left, and orange on its left.</source>
        <translation>中层不可能是这个样子。拿魔方时让中层的绿色窄贴纸位于前左，其左侧为橙色。</translation>
    </message>
</context>
<context>
    <name>StageHints</name>
    <message>
        <source>Hint for a Speed&amp;cuber</source>
        <translation>速拧提示(&amp;C)</translation>
    </message>
    <message>
        <source>Best &amp;Cross</source>
        <translation>最佳十字(&amp;C)</translation>
    </message>
    <message>
        <source>Best &amp;X-Cross</source>
        <translation>最佳 X 十字(&amp;X)</translation>
    </message>
    <message>
        <source>Best Next &amp;Pair</source>
        <translation>最佳的下一组(&amp;P)</translation>
    </message>
    <message>
        <source>That is done already.</source>
        <translation>这一步已经完成。</translation>
    </message>
    <message>
        <source>All four pairs are solved.</source>
        <translation>四组都已还原。</translation>
    </message>
    <message>
        <source>A pair needs a cross first.</source>
        <translation>要先做好十字。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>StateMessages</name>
    <message>
        <source>Character %1, “%2”, is not a sticker’s letter. Use URFDLB or the colour initials WRGYOB.</source>
        <translation>第 %1 个字符“%2”不是贴纸字母。请使用 URFDLB 或颜色首字母 WRGYOB。</translation>
    </message>
    <message>
        <source>Character %1, “%2”, mixes two sets of letters. Use only URFDLB or only WRGYOB.</source>
        <translation>第 %1 个字符“%2”混用了两套字母。请只用 URFDLB 或只用 WRGYOB。</translation>
    </message>
    <message>
        <source>The length is wrong: a %1 has %2 stickers, and this has %3.</source>
        <translation>长度不对：%1 有 %2 张贴纸，而这里有 %3 张。</translation>
    </message>
    <message>
        <source>Stickers still to paint: %1.</source>
        <translation>还需涂色的贴纸：%1。</translation>
    </message>
    <message>
        <source>The colour counts are wrong: there should be %1 stickers of each, but there are %2.</source>
        <translation>颜色数量不对：每种颜色应有 %1 张贴纸，实际为%2。</translation>
    </message>
    <message>
        <source>A corner has the same colour twice (%1).</source>
        <translation>有一个角块出现了两次同一种颜色（%1）。</translation>
    </message>
    <message>
        <source>An edge has the same colour twice (%1).</source>
        <translation>有一个棱块出现了两次同一种颜色（%1）。</translation>
    </message>
    <message>
        <source>A corner has colours that belong on opposite faces (%1).</source>
        <translation>有一个角块带有本应在相对两面的颜色（%1）。</translation>
    </message>
    <message>
        <source>An edge has colours that belong on opposite faces (%1).</source>
        <translation>有一个棱块带有本应在相对两面的颜色（%1）。</translation>
    </message>
    <message>
        <source>The %1 corner is a mirror image: its colours go round the wrong way.</source>
        <translation>%1 角块是镜像的：它的颜色顺序反了。</translation>
    </message>
    <message>
        <source>The %1 corner is there twice, so another is missing.</source>
        <translation>%1 角块出现了两次，因此少了另一个角块。</translation>
    </message>
    <message>
        <source>The %1 edge piece is there twice, so another is missing.</source>
        <translation>%1 棱块出现了两次，因此少了另一个棱块。</translation>
    </message>
    <message>
        <source>A %1 edge piece (a wing) is flipped, which makes it a duplicate of its twin.</source>
        <translation>有一个 %1 棱块（翼棱）被翻转，变得与它的另一半完全相同。</translation>
    </message>
    <message>
        <source>The fixed centres are not arranged as the colours of the corners and edges require.</source>
        <translation>固定中心块的排列与角块、棱块的颜色不符。</translation>
    </message>
    <message>
        <source>Centres that can trade places come four to a colour, but one such set has %1.</source>
        <translation>可互换位置的一组中心块应当每种颜色四个，但有一组为%1。</translation>
    </message>
    <message>
        <source>A corner is twisted, and no turns can undo that.</source>
        <translation>有一个角块被拧转了，靠转动无法复原。</translation>
    </message>
    <message>
        <source>An edge is flipped, and no turns can undo that.</source>
        <translation>有一个棱块被翻转了，靠转动无法复原。</translation>
    </message>
    <message>
        <source>Two edges or two corners are swapped, or the centres are a quarter turn out. No turns can undo that parity.</source>
        <translation>有两个棱块或两个角块被对调，或者中心块偏了 90°。这种奇偶错误靠转动无法复原。</translation>
    </message>
    <message>
        <source>%1 Stickers (face:row,column): %2.</source>
        <translation>%1相关贴纸（面:行,列）：%2。</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>top</source>
        <translation>顶</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>底</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>back</source>
        <translation>后</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A number of stickers and their colour</extracomment>
        <translation>%2 %1 张</translation>
    </message>
</context>
<context>
    <name>StateText</name>
    <message>
        <source>The faces were read in the order %1, which makes a possible cube.</source>
        <translation>已按 %1 的顺序读取各面，这样才是可能的魔方。</translation>
    </message>
    <message>
        <source>Character %1, “%2”, is not a sticker’s letter. Use %3.</source>
        <translation>第 %1 个字符“%2”不是贴纸字母。请使用 %3。</translation>
    </message>
    <message>
        <source>%1 Stickers (face:number): %2.</source>
        <translation>%1 贴纸（面:编号）：%2。</translation>
    </message>
    <message>
        <source>The length is wrong: a state of the %1 has %2 letters, and this has %3.</source>
        <translation>长度不对：%1 的状态有 %2 个字母，而这里有 %3 个。</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Click to turn %1</source>
        <translation>点击即可转动 %1</translation>
    </message>
    <message>
        <source>Drag a sticker to turn its layer. Drag the background to look around.</source>
        <translation>拖动贴纸可转动所在的层。拖动背景可转动视角。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已还原</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>还原了！</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1（%2 制作）</translation>
    </message>
    <message>
        <source>Click a sticker. Drag the background to look around.</source>
        <translation>点击一张贴纸。拖动背景可转动视角。</translation>
    </message>
</context>
<context>
    <name>StickerSheet</name>
    <message>
        <source>A sticker cannot be larger than its piece, which measures %L1 mm.</source>
        <translation>贴纸不能大于所在的块，块的边长为 %L1 毫米。</translation>
    </message>
    <message>
        <source>A sticker is too large for this paper.</source>
        <translation>贴纸太大，这种纸张放不下。</translation>
    </message>
    <message>
        <source>%1 at %2 dpi</source>
        <translation>%1 为 %2 dpi</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) will print below %1 dpi and may look blurred: %2.</source>
        <translation>
            <numerusform>有 %n 张图片的打印分辨率低于 %1 dpi，可能会模糊：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 mm · stickers %L3 mm · page %4 of %5</source>
        <translation>%1，%L2 毫米 · 贴纸 %L3 毫米 · 第 %4 页，共 %5 页</translation>
    </message>
    <message>
        <source>This ruler must measure 100 mm. If it does not, print again at actual size, without fitting to the page.</source>
        <translation>此标尺应长 100 毫米。如果不是，请按实际大小重新打印，不要缩放以适合页面。</translation>
    </message>
    <message>
        <source>The gap leaves nothing of a sticker.</source>
        <translation>间隙太大，贴纸没有剩余部分。</translation>
    </message>
    <message>
        <source>%1, %L2 mm · gaps %L3 mm · page %4 of %5</source>
        <translation>%1，%L2 毫米 · 间隙 %L3 毫米 · 第 %4 页，共 %5 页</translation>
    </message>
    <message>
        <source>The map shows the puzzle unfolded. Its faces are printed below.

1. Check the ruler at the foot of the page.
2. Solve your puzzle, and find its faces on the map.
3. Cut along the thin lines.
4. Put each sticker where it lies on its face, the same way up. Letters at the edge of a face name the face beyond that edge.</source>
        <translation>示意图是魔方的展开图，各个面印在下方。

1. 核对页脚的标尺。
2. 还原魔方，在示意图上找到各个面。
3. 沿细线剪下。
4. 按贴纸在该面上的位置和方向贴好。面边上的字母表示那条边外相邻的面。</translation>
    </message>
    <message>
        <source>Every face is plain, so skipping those leaves no stickers to print.</source>
        <translation>所有面都是纯色，跳过它们就没有可打印的贴纸了。</translation>
    </message>
</context>
<context>
    <name>TimerPanel</name>
    <message>
        <source>That solve does not count, because the timer was closed.</source>
        <translation>计时器已关闭，本次成绩无效。</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>开始（空格）</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Inspection. You may turn the whole puzzle.</source>
        <translation>观察时间。可以整体转动魔方。</translation>
    </message>
    <message>
        <source>The clock stops when the puzzle is solved.</source>
        <translation>魔方还原时计时停止。</translation>
    </message>
    <message>
        <source>Choose Virtual in the timer, or close it.</source>
        <translation>请在计时器中选择“虚拟”，或关闭计时器。</translation>
    </message>
    <message>
        <source>Your latest times could not be kept. Try again?</source>
        <translation>无法保存最近的成绩。要重试吗？</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Time the puzzle in your hands</source>
        <translation>为手中的魔方计时</translation>
    </message>
    <message>
        <source>Time the puzzle on the screen</source>
        <translation>为屏幕上的魔方计时</translation>
    </message>
    <message>
        <source>15 seconds to look, as in competitions</source>
        <translation>与比赛相同，有 15 秒观察时间</translation>
    </message>
    <message>
        <source>Abandoned.</source>
        <translation>已放弃。</translation>
    </message>
    <message>
        <source>Scrambling…</source>
        <translation>正在打乱…</translation>
    </message>
    <message>
        <source>There are no scrambles for this event.</source>
        <translation>此项目没有打乱。</translation>
    </message>
    <message>
        <source>Start scrambles the puzzle. Your first turn starts the clock.</source>
        <translation>点“开始”会打乱魔方。转第一步时开始计时。</translation>
    </message>
    <message>
        <source>This session is for another puzzle than the one that is open.</source>
        <translation>此分组对应的不是当前打开的魔方。</translation>
    </message>
    <message>
        <source>This event has no virtual puzzle.</source>
        <translation>此项目没有虚拟魔方。</translation>
    </message>
    <message>
        <source>Tap Space to inspect. Then hold it, and release it to start. Any key stops.</source>
        <translation>轻按空格键开始观察。然后按住空格键，松开即开始计时。按任意键停止。</translation>
    </message>
    <message>
        <source>Hold Space, and release it to start. Any key stops.</source>
        <translation>按住空格键，松开即开始计时。按任意键停止。</translation>
    </message>
    <message>
        <source>Inspection. Hold Space, and release it to start.</source>
        <translation>观察时间。按住空格键，松开即开始计时。</translation>
    </message>
    <message>
        <source>Any key stops the clock. Esc abandons the solve.</source>
        <translation>按任意键停止计时。按 Esc 放弃本次还原。</translation>
    </message>
    <message>
        <source>That is not a time. Write it as 12.34, 1:02.5, 12.34+2 or DNF.</source>
        <translation>这不是一个时间。请写成 12.34、1:02.5、12.34+2 或 DNF。</translation>
    </message>
    <message>
        <source>Your best so far: %1</source>
        <translation>个人最好成绩：%1</translation>
    </message>
    <message>
        <source>That scramble is in a notation that cannot be read.</source>
        <translation>无法识别这条打乱所用的记号。</translation>
    </message>
    <message>
        <source>Virtual</source>
        <translation>虚拟</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
</context>
<context>
    <name>TimesCommand</name>
    <message>
        <source>List your timed solves, import another timer’s backup, or export them for csTimer or as CSV.</source>
        <translation>列出计时成绩、导入其他计时器的备份，或导出为 csTimer 或 CSV 格式。</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>替换已存在的 OUT。</translation>
    </message>
    <message>
        <source>Say “times list”, “times import FILE” or “times export OUT”.</source>
        <translation>请使用“times list”、“times import FILE”或“times export OUT”。</translation>
    </message>
</context>
<context>
    <name>Trainer</name>
    <message>
        <source>Set of cases</source>
        <translation>情形集</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Drill with My Cube</source>
        <translation>用我的魔方练</translation>
    </message>
    <message>
        <source>Drill on Screen</source>
        <translation>在屏幕上练</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Click a case to pick it or to drop it.</source>
        <translation>点击情形来选中或取消。</translation>
    </message>
    <message>
        <source>Your algorithm, or nothing for the usual one:</source>
        <translation>你的公式；留空则用常用公式：</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>Turning</name>
    <message>
        <source>Top face</source>
        <translation>顶面</translation>
    </message>
    <message>
        <source>Right face</source>
        <translation>右面</translation>
    </message>
    <message>
        <source>Front face</source>
        <translation>前面</translation>
    </message>
    <message>
        <source>Bottom face</source>
        <translation>底面</translation>
    </message>
    <message>
        <source>Left face</source>
        <translation>左面</translation>
    </message>
    <message>
        <source>Back face</source>
        <translation>后面</translation>
    </message>
    <message>
        <source>Between left and right</source>
        <translation>左右之间</translation>
    </message>
    <message>
        <source>Between top and bottom</source>
        <translation>上下之间</translation>
    </message>
    <message>
        <source>Between front and back</source>
        <translation>前后之间</translation>
    </message>
    <message>
        <source>Top two layers</source>
        <translation>上面两层</translation>
    </message>
    <message>
        <source>Right two layers</source>
        <translation>右面两层</translation>
    </message>
    <message>
        <source>Front two layers</source>
        <translation>前面两层</translation>
    </message>
    <message>
        <source>Bottom two layers</source>
        <translation>下面两层</translation>
    </message>
    <message>
        <source>Left two layers</source>
        <translation>左面两层</translation>
    </message>
    <message>
        <source>Back two layers</source>
        <translation>后面两层</translation>
    </message>
    <message>
        <source>With the right face</source>
        <translation>随右面方向</translation>
    </message>
    <message>
        <source>With the top face</source>
        <translation>随顶面方向</translation>
    </message>
    <message>
        <source>With the front face</source>
        <translation>随前面方向</translation>
    </message>
    <message>
        <source>&amp;Scramble</source>
        <translation>打乱(&amp;S)</translation>
    </message>
    <message>
        <source>R&amp;eset</source>
        <translation>重置(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Middle Layer</source>
        <translation>中层(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Wide Turns</source>
        <translation>双层转动(&amp;W)</translation>
    </message>
    <message>
        <source>Right twist</source>
        <translation>右手公式</translation>
    </message>
    <message>
        <source>Left twist</source>
        <translation>左手公式</translation>
    </message>
    <message>
        <source>csTimer &amp;Keys</source>
        <translation>csTimer 键位(&amp;K)</translation>
    </message>
    <message>
        <source>%1, the other way</source>
        <translation>%1，反向</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Scrambling…</source>
        <translation>正在打乱…</translation>
    </message>
    <message>
        <source>&amp;Tips</source>
        <translation>顶角(&amp;T)</translation>
    </message>
    <message>
        <source>Whole &amp;Puzzle</source>
        <translation>整体(&amp;P)</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>转动 %1</translation>
    </message>
    <message>
        <source>Nothing was turned, because a “%1” among those moves would be blocked.</source>
        <translation>没有转动，因为其中的一步“%1”会被卡住。</translation>
    </message>
    <message>
        <source>“%1” is blocked: a ringed piece lies across the cut.</source>
        <translation>“%1”被卡住了：圈出的块横跨在切缝上。</translation>
    </message>
    <message>
        <source>&amp;Depth of the Hands</source>
        <translation>双手深度(&amp;D)</translation>
    </message>
    <message>
        <source>Left Hand Out</source>
        <translation>左手向外</translation>
    </message>
    <message>
        <source>Left Hand In</source>
        <translation>左手向内</translation>
    </message>
    <message>
        <source>Right Hand In</source>
        <translation>右手向内</translation>
    </message>
    <message>
        <source>Right Hand Out</source>
        <translation>右手向外</translation>
    </message>
    <message>
        <source>Layers that the keys turn: %1 on the left, %2 on the right.</source>
        <translation>按键转动的层数：左侧 %1 层，右侧 %2 层。</translation>
    </message>
    <message>
        <source>A block down to layer %1: now press a face’s key.</source>
        <translation>一直到第 %1 层：现在请按一个面的键。</translation>
    </message>
    <message>
        <source>Layer %1: now press a face’s key.</source>
        <translation>第 %1 层：现在请按一个面的键。</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>No real cube has all of the stickers painted so far.</source>
        <translation>真实的魔方不可能同时具有目前涂好的这些贴纸。</translation>
    </message>
</context>
<context>
    <name>VideoSource</name>
    <message>
        <source>no picture comes from it</source>
        <translation>其中没有画面</translation>
    </message>
    <message>
        <source>it is damaged, or in no known video format</source>
        <translation>文件已损坏，或不是已知的视频格式</translation>
    </message>
    <message>
        <source>Cannot read the video “%1”: %2.</source>
        <translation>无法读取视频“%1”：%2。</translation>
    </message>
</context>
<context>
    <name>Viewing</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Hidden &amp;Faces</source>
        <translation>显示背面(&amp;F)</translation>
    </message>
    <message>
        <source>Face &amp;Letters</source>
        <translation>面的字母(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>透视(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Auto-Spin</source>
        <translation>自动旋转(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>线框(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>关闭(&amp;O)</translation>
    </message>
    <message>
        <source>Outer &amp;Cube</source>
        <translation>外轮廓(&amp;C)</translation>
    </message>
    <message>
        <source>Every &amp;Piece</source>
        <translation>每个块(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>残影(&amp;T)</translation>
    </message>
    <message>
        <source>Turn &amp;Speed</source>
        <translation>转动速度(&amp;S)</translation>
    </message>
    <message>
        <source>Very Slow</source>
        <translation>很慢</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Home View</source>
        <translation>默认视角(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;View</source>
        <translation>翻转视角(&amp;V)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>en</source>
        <comment>The code of this language, for HTML</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Drag a layer to turn it. Drag beside the puzzle to look around.</source>
        <translation>拖动一层即可转动。在魔方旁边拖动可环顾四周。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Mix it up</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Solve it for me</source>
        <translation>帮我还原</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>还原了！</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Pieces are in the way of that turn.</source>
        <translation>有块挡住了这一步。</translation>
    </message>
    <message>
        <source>To turn the puzzle, open this file in a web browser.</source>
        <translation>要转动魔方，请用浏览器打开此文件。</translation>
    </message>
    <message>
        <source>A web page takes cubes of up to %1 layers, and this is a %2.</source>
        <translation>网页最多支持 %1 层的魔方，而这是 %2。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Where would you like to begin?</source>
        <translation>你想从哪里开始？</translation>
    </message>
    <message>
        <source>Just Play</source>
        <translation>随便玩玩</translation>
    </message>
    <message>
        <source>Solve My Cube</source>
        <translation>还原我的魔方</translation>
    </message>
    <message>
        <source>Learn to Solve</source>
        <translation>学习还原</translation>
    </message>
    <message>
        <source>Make a Photo Cube</source>
        <translation>制作照片魔方</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Tip the whole cube over, so that the back comes to the front.</source>
        <translation>把整个魔方上下翻转，让后面转到前面。</translation>
    </message>
    <message>
        <source>Turn the whole cube round, so that the back comes to the front.</source>
        <translation>把整个魔方水平转半圈，让后面转到前面。</translation>
    </message>
    <message>
        <source>Roll the whole cube over, keeping the front towards you.</source>
        <translation>保持前面朝向自己，把整个魔方转半圈。</translation>
    </message>
    <message>
        <source>Give %1 a half turn.</source>
        <translation>把%1转半圈。</translation>
    </message>
    <message>
        <source>Turn %1 away from you: the front goes up.</source>
        <translation>把%1向外转：前面的部分向上。</translation>
    </message>
    <message>
        <source>Turn %1 towards you: the front goes down.</source>
        <translation>把%1向自己转：前面的部分向下。</translation>
    </message>
    <message>
        <source>Turn %1 so that the front goes left.</source>
        <translation>转动%1，让前面的部分向左。</translation>
    </message>
    <message>
        <source>Turn %1 so that the front goes right.</source>
        <translation>转动%1，让前面的部分向右。</translation>
    </message>
    <message>
        <source>Turn %1 so that the top goes right.</source>
        <translation>转动%1，让上面的部分向右。</translation>
    </message>
    <message>
        <source>Turn %1 so that the top goes left.</source>
        <translation>转动%1，让上面的部分向左。</translation>
    </message>
    <message>
        <source>Hold the cube with the %1 centre on top and the %2 centre towards you.</source>
        <translation>拿魔方时让%1中心块朝上，%2中心块朝向自己。</translation>
    </message>
    <message>
        <source>Hold the cube so that its top front right corner has %1 on top, %2 towards you and %3 on the right.</source>
        <translation>拿魔方时让顶层前右角块的%1朝上、%2朝向自己、%3朝右。</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>简短解法</translation>
    </message>
    <message>
        <source>Shortest possible</source>
        <translation>最少步解法</translation>
    </message>
    <message>
        <source>Beginner’s method</source>
        <translation>层先法（入门）</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>the whole cube</source>
        <translation>整个魔方</translation>
    </message>
    <message>
        <source>the %1 face</source>
        <translation>%1面</translation>
    </message>
    <message numerus="yes">
        <source>the %1 %n layer(s) together</source>
        <translation>
            <numerusform>%1面的 %n 层一起</numerusform>
        </translation>
    </message>
    <message>
        <source>layers %1 to %2 from the %3</source>
        <translation>从%3面数第 %1 到 %2 层</translation>
    </message>
    <message>
        <source>the middle layer between %1 and %2</source>
        <translation>%1面与%2面之间的中层</translation>
    </message>
    <message>
        <source>only layer %1 from the %2</source>
        <translation>从%2面数第 %1 层（仅这一层）</translation>
    </message>
    <message>
        <source>Turn %1 %2 clockwise, as you face it.</source>
        <translation>正对着看，把%1顺时针转%2。</translation>
    </message>
    <message>
        <source>Turn %1 %2 anticlockwise, as you face it.</source>
        <translation>正对着看，把%1逆时针转%2。</translation>
    </message>
    <message>
        <source>one step</source>
        <translation>一格</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation> %1 格</translation>
    </message>
    <message>
        <source>Hold the puzzle as it is shown.</source>
        <translation>按图示拿好魔方。</translation>
    </message>
    <message>
        <source>%1 on the %2 face</source>
        <translation>%2面是%1</translation>
    </message>
    <message>
        <source>Hold the puzzle so that its %1 piece has %2.</source>
        <translation>拿好魔方，让%1的那一块：%2。</translation>
    </message>
    <message>
        <source>CFOP</source>
        <translation>CFOP</translation>
    </message>
    <message>
        <source>Roux</source>
        <translation>桥式</translation>
    </message>
    <message>
        <source>the whole puzzle about its %1</source>
        <translation>整个魔方（绕%1）</translation>
    </message>
    <message>
        <source>only the %1 tip</source>
        <translation>%1的小角</translation>
    </message>
    <message>
        <source>the %1 half</source>
        <translation>%1半边</translation>
    </message>
    <message>
        <source>the %1 edge</source>
        <translation>%1棱</translation>
    </message>
    <message>
        <source>the %1 corner</source>
        <translation>%1角</translation>
    </message>
</context>
<context>
    <name>cubewright::AlgorithmLine</name>
    <message>
        <source>Moves to make</source>
        <translation>要执行的步骤</translation>
    </message>
    <message>
        <source>Type or paste moves, such as %1</source>
        <translation>输入或粘贴步骤，例如 %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转动</translation>
    </message>
    <message>
        <source>This can be read in two ways. Which do you mean?</source>
        <translation>这有两种读法。你指的是哪一种？</translation>
    </message>
</context>
<context>
    <name>cubewright::Autosave</name>
    <message>
        <source>There is not enough memory to keep a recovery copy.</source>
        <translation>内存不足，无法保留恢复副本。</translation>
    </message>
</context>
<context>
    <name>cubewright::CameraView</name>
    <message>
        <source>What the camera sees</source>
        <translation>摄像头画面</translation>
    </message>
    <message>
        <source>Blurred: hold it still</source>
        <translation>画面模糊：请拿稳</translation>
    </message>
    <message>
        <source>Partly hidden</source>
        <translation>部分被遮挡</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>Try the Camera</source>
        <translation>试用摄像头</translation>
    </message>
    <message>
        <source>Open Video…</source>
        <translation>打开视频…</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>A Video of the Cube</source>
        <translation>魔方的视频</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, or film the cube with a phone and open the video.</source>
        <translation>没有找到摄像头。请接上一个，或用手机拍下魔方后打开视频。</translation>
    </message>
    <message>
        <source>Looking for the cube…</source>
        <translation>正在寻找魔方…</translation>
    </message>
    <message>
        <source>The camera went off when the window was hidden.</source>
        <translation>窗口被隐藏时，摄像头已关闭。</translation>
    </message>
</context>
<context>
    <name>cubewright::CaptionEditor</name>
    <message>
        <source>Caption</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Caption or letters</source>
        <translation>文字或字母</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>靠上</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>靠下</translation>
    </message>
    <message>
        <source>Font:</source>
        <translation>字体：</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>颜色：</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>大小：</translation>
    </message>
    <message>
        <source>Position:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>A caption wraps, and keeps out of the gaps between stickers. Pick a whole face to write across it.</source>
        <translation>文字会自动换行，并避开贴纸间的缝隙。选中整面即可横跨该面书写。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>%1 (not installed)</source>
        <translation>%1（未安装）</translation>
    </message>
</context>
<context>
    <name>cubewright::CaseGrid</name>
    <message>
        <source>Cases</source>
        <translation>情形</translation>
    </message>
    <message>
        <source>Tries: %L1. Missed: %L2.</source>
        <translation>练习 %L1 次，失误 %L2 次。</translation>
    </message>
</context>
<context>
    <name>cubewright::Charts</name>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Solves, by seconds</source>
        <translation>按秒数统计的次数</translation>
    </message>
</context>
<context>
    <name>cubewright::Classroom</name>
    <message>
        <source>Leave the lesson first.</source>
        <translation>请先退出这一课。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
</context>
<context>
    <name>cubewright::ContentsPage</name>
    <message>
        <source>Cube to learn</source>
        <translation>要学的魔方</translation>
    </message>
    <message>
        <source>One-Page Guide…</source>
        <translation>单页指南…</translation>
    </message>
    <message>
        <source>Solve Another</source>
        <translation>再还原一个</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Done without a hint</source>
        <translation>未用提示完成</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>cubewright::CropEditor</name>
    <message>
        <source>Position of the image</source>
        <translation>图片的位置</translation>
    </message>
    <message>
        <source>Drag to move the image. The wheel zooms.</source>
        <translation>拖动可移动图片，滚轮可缩放。</translation>
    </message>
</context>
<context>
    <name>cubewright::CubeEditor</name>
    <message>
        <source>Pieces along an edge:</source>
        <translation>每条棱上的块数：</translation>
    </message>
</context>
<context>
    <name>cubewright::CuboidEditor</name>
    <message>
        <source>Left to right:</source>
        <translation>从左到右：</translation>
    </message>
    <message>
        <source>Front to back:</source>
        <translation>从前到后：</translation>
    </message>
    <message>
        <source>Top to bottom:</source>
        <translation>从上到下：</translation>
    </message>
</context>
<context>
    <name>cubewright::CutEditor</name>
    <message>
        <source>Tetrahedron</source>
        <translation>正四面体</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Octahedron</source>
        <translation>正八面体</translation>
    </message>
    <message>
        <source>Dodecahedron</source>
        <translation>正十二面体</translation>
    </message>
    <message>
        <source>Icosahedron</source>
        <translation>正二十面体</translation>
    </message>
    <message>
        <source>Add a Cut</source>
        <translation>添加切割</translation>
    </message>
    <message>
        <source>Solid:</source>
        <translation>立体：</translation>
    </message>
    <message>
        <source>Description:</source>
        <translation>描述：</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>棱</translation>
    </message>
    <message>
        <source>What the cut runs across</source>
        <translation>切割所对的部位</translation>
    </message>
    <message>
        <source>Distance of the cut from the centre</source>
        <translation>切割到中心的距离</translation>
    </message>
    <message>
        <source>Remove this cut</source>
        <translation>移除这条切割</translation>
    </message>
</context>
<context>
    <name>cubewright::Draft</name>
    <message>
        <source>paint</source>
        <translation>涂色</translation>
    </message>
    <message>
        <source>replace the colours</source>
        <translation>替换颜色</translation>
    </message>
</context>
<context>
    <name>cubewright::DrillView</name>
    <message>
        <source>Show the Algorithm</source>
        <translation>显示公式</translation>
    </message>
    <message>
        <source>Missed It</source>
        <translation>没做对</translation>
    </message>
    <message>
        <source>The case then counts as missed</source>
        <translation>这个情形会记为失误</translation>
    </message>
    <message>
        <source>Back to the Cases</source>
        <translation>返回情形列表</translation>
    </message>
    <message>
        <source>Scramble a solved cube, holding it with the colour of your cross below. Hold Space, let go, solve the case, and press any key.</source>
        <translation>让十字的颜色朝下，打乱已还原的魔方。按住空格再松开，做完后按任意键。</translation>
    </message>
    <message>
        <source>Solve the case on the cube. The next one comes by itself.</source>
        <translation>在魔方上做完这个情形，下一个会自动出现。</translation>
    </message>
    <message>
        <source>That was %1, in %2.</source>
        <translation>刚才是 %1，用时 %2。</translation>
    </message>
    <message>
        <source>That was %1. It will come again soon.</source>
        <translation>刚才是 %1。它很快会再出现。</translation>
    </message>
    <message>
        <source>Stop the drill first.</source>
        <translation>请先停止练习。</translation>
    </message>
</context>
<context>
    <name>cubewright::EntryPanel</name>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>From Photos…</source>
        <translation>从照片读取…</translation>
    </message>
    <message>
        <source>Start From</source>
        <translation>起始状态</translation>
    </message>
    <message>
        <source>Pasted &amp;Text</source>
        <translation>粘贴的文本(&amp;T)</translation>
    </message>
    <message>
        <source>The pasted text is not a cube’s state.</source>
        <translation>粘贴的文本不是魔方的状态。</translation>
    </message>
    <message>
        <source>Use This Puzzle</source>
        <translation>使用这个魔方</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>魔方</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>A &amp;Blank Puzzle</source>
        <translation>空白魔方(&amp;B)</translation>
    </message>
    <message>
        <source>A &amp;Solved Puzzle</source>
        <translation>已还原的魔方(&amp;S)</translation>
    </message>
    <message>
        <source>The &amp;Puzzle That Is Open</source>
        <translation>当前的魔方(&amp;P)</translation>
    </message>
    <message>
        <source>Use Camera</source>
        <translation>使用摄像头</translation>
    </message>
</context>
<context>
    <name>cubewright::FaceAtlas</name>
    <message>
        <source>There is not enough memory to draw the pictures.</source>
        <translation>内存不足，无法绘制图片。</translation>
    </message>
</context>
<context>
    <name>cubewright::FieldView</name>
    <message>
        <source>Mine</source>
        <translation>矿场</translation>
    </message>
    <message>
        <source>Down, Space or a click fires the claw.</source>
        <translation>按向下键、空格或点击即可放出钩爪。</translation>
    </message>
</context>
<context>
    <name>cubewright::FileActions</name>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>新建 %1</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Cubewright puzzles</source>
        <translation>Cubewright 魔方文件</translation>
    </message>
    <message>
        <source>Open Puzzle</source>
        <translation>打开魔方文件</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save Puzzle</source>
        <translation>保存魔方文件</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Reopen &amp;Last Practice</source>
        <translation>重新打开上次的练习(&amp;L)</translation>
    </message>
    <message>
        <source>The last untitled puzzle that you only turned</source>
        <translation>上一个只转动过的未命名魔方</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>File &gt; Reopen Last Practice brings the last puzzle back.</source>
        <translation>“文件 &gt; 重新打开上次的练习”可以找回上一个魔方。</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since this puzzle was opened or saved. It was last written on %2.

Replacing it loses those changes.</source>
        <translation>自这个魔方打开或保存以来，磁盘上的“%1”已被更改，最后写入于 %2。

替换它会丢失那些更改。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>cubewright::FollowPanel</name>
    <message>
        <source>Net of the puzzle</source>
        <translation>魔方的展开图</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>已完成的步数</translation>
    </message>
    <message>
        <source>Space, or the right arrow key</source>
        <translation>空格键或右方向键</translation>
    </message>
    <message>
        <source>The left arrow key</source>
        <translation>左方向键</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>Wait for me</source>
        <translation>等我操作</translation>
    </message>
    <message>
        <source>A move every %1 s</source>
        <translation>每 %1 秒一步</translation>
    </message>
    <message>
        <source>Your cube should look like this.</source>
        <translation>你的魔方现在应该是这样。</translation>
    </message>
    <message>
        <source>It Does</source>
        <translation>是这样</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>cubewright::Gallery</name>
    <message>
        <source>New Puzzle</source>
        <translation>新建魔方</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>魔方</translation>
    </message>
    <message>
        <source>Any Cube</source>
        <translation>任意阶魔方</translation>
    </message>
    <message>
        <source>Any Cuboid</source>
        <translation>任意长方体</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>自己设计</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>创建(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sticker(s)</source>
        <translation>
            <numerusform>%Ln 张贴纸</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::GoalEditor</name>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>the piece</source>
        <translation>整块</translation>
    </message>
    <message>
        <source>only its place</source>
        <translation>只忽略位置</translation>
    </message>
    <message>
        <source>only its twist</source>
        <translation>只忽略朝向</translation>
    </message>
    <message>
        <source>Click a piece on the puzzle to ignore it, and again to make it count</source>
        <translation>点击魔方上的块即可忽略它，再点一次恢复</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>目标(&amp;G)：</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>颜色：</translation>
    </message>
    <message>
        <source>Slot:</source>
        <translation>槽位：</translation>
    </message>
    <message>
        <source>A click ignores:</source>
        <translation>点击时忽略：</translation>
    </message>
    <message>
        <source>Nothing yet: click the pieces</source>
        <translation>还没有：请点选块</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
</context>
<context>
    <name>cubewright::History</name>
    <message>
        <source>Go to &amp;Start</source>
        <translation>回到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>跳到末尾(&amp;E)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>Point in the history</source>
        <translation>历史记录中的位置</translation>
    </message>
    <message>
        <source>Pre&amp;vious Stage</source>
        <translation>上一阶段(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Stage</source>
        <translation>下一阶段(&amp;N)</translation>
    </message>
</context>
<context>
    <name>cubewright::HistoryModel</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Scramble: %1</source>
        <translation>打乱：%1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Enter a %1</source>
        <translation>录入 %1</translation>
    </message>
</context>
<context>
    <name>cubewright::HoldView</name>
    <message>
        <source>Hold the cube with the centres of these pictures on these sides:</source>
        <translation>拿好魔方，让这些图片的中心块位于以下各面：</translation>
    </message>
    <message>
        <source>Find the piece that has these pictures. Hold it nearest to you, with them on these sides:</source>
        <translation>找到带有这些图片的那一块。让它离你最近，图片位于以下各面：</translation>
    </message>
</context>
<context>
    <name>cubewright::ImageTray</name>
    <message>
        <source>Image %1</source>
        <translation>图片 %1</translation>
    </message>
    <message>
        <source>Put this image on the picked stickers</source>
        <translation>把这张图片放到选中的贴纸上</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>cubewright::Job</name>
    <message>
        <source>There is not enough memory for that. Nothing was changed.</source>
        <translation>内存不足，无法完成。没有做任何更改。</translation>
    </message>
    <message>
        <source>That could not be done: %1</source>
        <translation>无法完成：%1</translation>
    </message>
</context>
<context>
    <name>cubewright::LabPanel</name>
    <message>
        <source>Loss, by seconds</source>
        <translation>损失（按秒）</translation>
    </message>
    <message>
        <source>Solved without search, by scramble length</source>
        <translation>不搜索的还原率（按打乱步数）</translation>
    </message>
    <message>
        <source>Progress of the training</source>
        <translation>训练进度</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Cube:</source>
        <translation>魔方：</translation>
    </message>
    <message>
        <source>Train for:</source>
        <translation>训练时长：</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>载入…</translation>
    </message>
    <message>
        <source>Save the Network</source>
        <translation>保存网络</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Load a Network</source>
        <translation>载入网络</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>This network knows nothing yet. It learns from the rules alone, by scrambling a solved cube.</source>
        <translation>这个网络还什么都不会。它只凭规则，通过打乱已还原的魔方来学习。</translation>
    </message>
    <message>
        <source>It has studied %L1 positions.</source>
        <translation>它已学习了 %L1 个状态。</translation>
    </message>
    <message numerus="yes">
        <source>Its scrambles are now %n move(s) long.</source>
        <translation>
            <numerusform>目前的打乱长度为 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves to go</source>
        <translation>剩余步数</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>回退预测</translation>
    </message>
    <message>
        <source>Save the network that you have trained?</source>
        <translation>要保存你训练的网络吗？</translation>
    </message>
    <message>
        <source>Neural Network Lab</source>
        <translation>神经网络实验室</translation>
    </message>
    <message>
        <source>&amp;Neural Network Lab</source>
        <translation>神经网络实验室(&amp;N)</translation>
    </message>
    <message>
        <source>Scrambles that it solves, by seconds of training</source>
        <translation>能还原的打乱比例（按训练秒数）</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已还原</translation>
    </message>
    <message>
        <source>It is tested on fresh scrambles of every length, and may only make its favourite move. Higher is better.</source>
        <translation>用各种长度的新打乱来测试，它每次只能走自己最看好的一步。越高越好。</translation>
    </message>
    <message>
        <source>By Length</source>
        <translation>按长度</translation>
    </message>
    <message>
        <source>It masters short scrambles first. Watch the bars spread to the right.</source>
        <translation>它先掌握短的打乱。看着柱子向右扩展吧。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>The loss is how wrong its guesses are: of the moves still to go, and of the move that undoes the last one. It rises when the scrambles get longer, so the network can be improving while the loss does not fall.</source>
        <translation>损失表示它猜得有多不准：一是还剩多少步，二是哪一步能撤销上一步。打乱变长时损失会上升，所以即使损失没有下降，网络也可能在进步。</translation>
    </message>
    <message>
        <source>It solves %1% of its tests, and began with %2%.</source>
        <translation>它能还原 %1% 的测试，开始时是 %2%。</translation>
    </message>
</context>
<context>
    <name>cubewright::LessonCard</name>
    <message>
        <source>Play Step</source>
        <translation>播放这一步</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>我来试试</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Go back to the start of this step</source>
        <translation>回到这一步的开头</translation>
    </message>
    <message>
        <source>Stop after:</source>
        <translation>做到：</translation>
    </message>
    <message>
        <source>The whole cube</source>
        <translation>整个魔方</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>✓ That worked.</source>
        <translation>✓ 做对了。</translation>
    </message>
    <message>
        <source>That has not worked yet. Go on, or start the step over.</source>
        <translation>还没有完成。请继续，或重做这一步。</translation>
    </message>
    <message>
        <source>Hide the moves, and say whether your own turns have worked</source>
        <translation>隐藏步骤，并告诉你自己的转动是否成功</translation>
    </message>
</context>
<context>
    <name>cubewright::LessonPage</name>
    <message>
        <source>All Lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>第 %1 课，共 %2 课</translation>
    </message>
    <message>
        <source>Another One</source>
        <translation>再来一个</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>我来试试</translation>
    </message>
    <message>
        <source>One-Page Guide…</source>
        <translation>单页指南…</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>退回去</translation>
    </message>
    <message>
        <source>More Help</source>
        <translation>再给点提示</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Watch it on the cube</source>
        <translation>在魔方上观看</translation>
    </message>
    <message>
        <source>%1 You can drag the background.</source>
        <translation>%1你可以拖动背景。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Take your time. Undo takes back any turn.</source>
        <translation>慢慢来。任何转动都可以撤销。</translation>
    </message>
    <message>
        <source>Click a card to watch it on the cube. Then have a go.</source>
        <translation>点击卡片，在魔方上看演示。然后自己试试。</translation>
    </message>
    <message>
        <source>Nearly! That was %1. Take it back, and try this again:</source>
        <translation>差一点！刚才转的是 %1。退回去，再试试这个：</translation>
    </message>
    <message>
        <source>Oops, that is not the way. No harm done: you can take it back.</source>
        <translation>哎呀，不是这样转。没关系，可以退回去。</translation>
    </message>
    <message>
        <source>Not that one. Look at all of its colours, and find:</source>
        <translation>不是那一块。看清它的所有颜色，找到：</translation>
    </message>
    <message>
        <source>Yes! Now find:</source>
        <translation>对了！现在找：</translation>
    </message>
    <message>
        <source>Find this piece on the cube, and click it:</source>
        <translation>在魔方上找到这一块，并点击它：</translation>
    </message>
    <message>
        <source>Yes! Now turn:</source>
        <translation>对了！现在转：</translation>
    </message>
    <message>
        <source>Drag a sticker to make this turn:</source>
        <translation>拖动贴纸，完成这个转动：</translation>
    </message>
    <message>
        <source>Over to you.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>Good! Look again: which rule fits now?</source>
        <translation>很好！再看看：现在哪条规则合适？</translation>
    </message>
    <message>
        <source>Your turn. Drag a sticker to turn its layer, and the background to turn the whole cube.</source>
        <translation>轮到你了。拖动贴纸可转动一层，拖动背景可转动整个魔方。</translation>
    </message>
    <message>
        <source>★ You solved it all by yourself! Print the guide, and try a real cube.</source>
        <translation>★ 你独立还原了魔方！打印指南，试试实体魔方吧。</translation>
    </message>
    <message>
        <source>✓ Solved! Try another without a hint, and you have learnt it.</source>
        <translation>✓ 还原了！不用提示再还原一个，你就学会了。</translation>
    </message>
    <message>
        <source>★ Well done, and without a hint!</source>
        <translation>★ 真棒，而且没用提示！</translation>
    </message>
    <message>
        <source>✓ Well done! Do one without a hint to earn a star.</source>
        <translation>✓ 真棒！不用提示完成一次就能得到星星。</translation>
    </message>
</context>
<context>
    <name>cubewright::LostDialog</name>
    <message>
        <source>I’m &amp;Lost…</source>
        <translation>我跟丢了(&amp;L)…</translation>
    </message>
    <message>
        <source>If the cube in your hands no longer looks like this one</source>
        <translation>手中的魔方与屏幕上的不再一样时使用</translation>
    </message>
    <message>
        <source>Use &amp;Camera</source>
        <translation>使用摄像头(&amp;C)</translation>
    </message>
    <message>
        <source>I’m Lost</source>
        <translation>我跟丢了</translation>
    </message>
    <message>
        <source>&amp;Go On from Here</source>
        <translation>从这里继续(&amp;G)</translation>
    </message>
    <message>
        <source>Your cube</source>
        <translation>你的魔方</translation>
    </message>
    <message>
        <source>That is not enough yet. Show another side.</source>
        <translation>还不够。请再展示一个面。</translation>
    </message>
    <message>
        <source>Tip the top towards you, paint it, and tip it back.</source>
        <translation>把顶面翻向自己，涂好后再翻回去。</translation>
    </message>
    <message>
        <source>Turn the whole cube to look at its right side, paint that, and turn it back.</source>
        <translation>整体转动魔方查看右面，涂好后再转回去。</translation>
    </message>
    <message>
        <source>Paint the face that is towards you.</source>
        <translation>请涂出正对着你的那一面。</translation>
    </message>
    <message>
        <source>Tip the bottom towards you, paint it, and tip it back.</source>
        <translation>把底面翻向自己，涂好后再翻回去。</translation>
    </message>
    <message>
        <source>Turn the whole cube to look at its left side, paint that, and turn it back.</source>
        <translation>整体转动魔方查看左面，涂好后再转回去。</translation>
    </message>
    <message>
        <source>Turn the whole cube round, with the top still on top, and paint the back.</source>
        <translation>保持顶面朝上，把整个魔方转半圈，涂出背面。</translation>
    </message>
    <message>
        <source>That is enough. To be surer, paint another face.</source>
        <translation>已经足够了。想更有把握，可以再涂一个面。</translation>
    </message>
    <message>
        <source>Nothing went wrong: your cube matches the screen.</source>
        <translation>没有出错：你的魔方与屏幕上的一致。</translation>
    </message>
    <message>
        <source>That is the whole cube. The way on will be worked out afresh.</source>
        <translation>整个魔方都有了。接下来的步骤将重新计算。</translation>
    </message>
    <message>
        <source>Stop turning. One or two faces are usually enough to work out what happened.</source>
        <translation>先别转了。通常看一两个面就能查出发生了什么。</translation>
    </message>
    <message>
        <source>These cannot be the stickers of the cube on the screen. Compare them with yours again, or enter it in My Cube, which finds mistakes.</source>
        <translation>这些不可能是屏幕上那个魔方的贴纸。请再与你的魔方核对，或在能查出错误的“我的魔方”中输入。</translation>
    </message>
    <message>
        <source>More than one slip would look like this. One more face, please.</source>
        <translation>不止一种失误会变成这样。请再涂一个面。</translation>
    </message>
    <message>
        <source>No recent slip explains this. Check the stickers, and go on with the next face.</source>
        <translation>最近的任何失误都解释不了这种情况。请检查贴纸，然后继续涂下一个面。</translation>
    </message>
    <message>
        <source>Your cube should look like this.</source>
        <translation>你的魔方现在应该是这样。</translation>
    </message>
    <message>
        <source>%1: %2 went the wrong way.</source>
        <translation>%1：%2 转反了方向。</translation>
    </message>
    <message>
        <source>%1: %2 was missed.</source>
        <translation>%1：漏转了 %2。</translation>
    </message>
    <message>
        <source>%1: %2 was turned twice.</source>
        <translation>%1：%2 转了两次。</translation>
    </message>
    <message>
        <source>%1: %2 was turned only half as far.</source>
        <translation>%1：%2 只转了一半。</translation>
    </message>
    <message>
        <source>%1: another face was turned in place of %2.</source>
        <translation>%1：本该转 %2，却转了另一个面。</translation>
    </message>
    <message>
        <source>%1: other layers were turned in place of %2.</source>
        <translation>%1：本该转 %2，却转了别的层。</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>上一步</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) ago</source>
        <translation>
            <numerusform>%n 步之前</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::MinerWindow</name>
    <message>
        <source>&amp;Gold Miner</source>
        <translation>黄金矿工(&amp;G)</translation>
    </message>
    <message>
        <source>Gold Miner</source>
        <translation>黄金矿工</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>过关</translation>
    </message>
    <message>
        <source>You have $%L1 in all. Press Space for the next level.</source>
        <translation>你一共有 $%L1。按空格进入下一关。</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>You made $%L1 in all. Press Space to play again.</source>
        <translation>你一共赚了 $%L1。按空格再玩一次。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>按空格继续。</translation>
    </message>
    <message>
        <source>Haul up $%L1 before the time is up.</source>
        <translation>在时间用完之前挖到 $%L1。</translation>
    </message>
    <message>
        <source>Haul up everything.</source>
        <translation>把所有东西都拉上来。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Down, Space or a click starts, and fires the claw.</source>
        <translation>按向下键、空格或点击即可开始并放出钩爪。</translation>
    </message>
    <message>
        <source>$%L1 of $%L2</source>
        <translation>$%L1 / $%L2</translation>
    </message>
    <message>
        <source>Total $%L1</source>
        <translation>总计 $%L1</translation>
    </message>
    <message>
        <source>Best $%L1</source>
        <translation>最高 $%L1</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>剩余 %1 秒</translation>
    </message>
</context>
<context>
    <name>cubewright::MoveChoice</name>
    <message>
        <source>Moves allowed</source>
        <translation>允许的转动</translation>
    </message>
</context>
<context>
    <name>cubewright::MoveList</name>
    <message>
        <source>Moves of the solution</source>
        <translation>解法的步骤</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>cubewright::NetView</name>
    <message>
        <source>Net</source>
        <translation>展开图</translation>
    </message>
    <message>
        <source>&amp;Net</source>
        <translation>展开图(&amp;N)</translation>
    </message>
    <message>
        <source>Net of the puzzle</source>
        <translation>魔方的展开图</translation>
    </message>
</context>
<context>
    <name>cubewright::PaintNet</name>
    <message>
        <source>Stickers of your puzzle</source>
        <translation>你的魔方的贴纸</translation>
    </message>
    <message>
        <source>Type a colour’s letter to paint a sticker and go on to the next.</source>
        <translation>输入颜色的字母即可涂色并跳到下一张贴纸。</translation>
    </message>
</context>
<context>
    <name>cubewright::PatternList</name>
    <message>
        <source>%1, yours</source>
        <translation>%1，自建</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search by name, puzzle or note</source>
        <translation>按名称、魔方或备注搜索</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>花样</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All of yours</source>
        <translation>我的全部</translation>
    </message>
</context>
<context>
    <name>cubewright::PhotoDialog</name>
    <message>
        <source>My Cube from Photos</source>
        <translation>从照片读取我的魔方</translation>
    </message>
    <message>
        <source>&amp;Choose Photos…</source>
        <translation>选择照片(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Read Colours</source>
        <translation>识别颜色(&amp;R)</translation>
    </message>
    <message>
        <source>Photos of the Cube</source>
        <translation>魔方的照片</translation>
    </message>
    <message>
        <source>Looking at the photos…</source>
        <translation>正在分析照片…</translation>
    </message>
    <message>
        <source>If a grid is off its face, drag its corners.</source>
        <translation>如果网格没有对准，请拖动它的角点。</translation>
    </message>
    <message>
        <source>&amp;Two corners</source>
        <translation>两个角(&amp;T)</translation>
    </message>
    <message>
        <source>Remove &amp;All</source>
        <translation>全部移除(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Six faces</source>
        <translation>六个面(&amp;S)</translation>
    </message>
    <message>
        <source>In any order, and any way up.</source>
        <translation>顺序和方向都不限。</translation>
    </message>
    <message>
        <source>One corner</source>
        <translation>一个角</translation>
    </message>
    <message>
        <source>Point any corner at the camera, so that three faces show.</source>
        <translation>把任意一个角对准相机，露出三个面。</translation>
    </message>
    <message>
        <source>The opposite corner</source>
        <translation>相对的角</translation>
    </message>
    <message>
        <source>Turn the cube over, to show the other three faces.</source>
        <translation>把魔方翻过来，露出另外三个面。</translation>
    </message>
    <message>
        <source>Give from 1 to %1 photos. There were %2.</source>
        <translation>请给出 1 至 %1 张照片。现在有 %2 张。</translation>
    </message>
    <message>
        <source>&amp;Read What There Is</source>
        <translation>识别现有部分(&amp;R)</translation>
    </message>
    <message>
        <source>Drop photos here, or click a picture. Even light helps.</source>
        <translation>把照片拖到这里，或点击一幅图。光线均匀效果更好。</translation>
    </message>
    <message>
        <source>✓ All six faces of a %1 are there.</source>
        <translation>✓ %1 的六个面都齐了。</translation>
    </message>
    <message>
        <source>Drag the pink corners onto the face’s corners.</source>
        <translation>把粉色的角拖到该面的四个角上。</translation>
    </message>
</context>
<context>
    <name>cubewright::PhotoSlot</name>
    <message>
        <source>This Photo Shows Three Faces</source>
        <translation>这张照片有三个面</translation>
    </message>
    <message>
        <source>Remove This Photo</source>
        <translation>移除这张照片</translation>
    </message>
</context>
<context>
    <name>cubewright::PhotoView</name>
    <message>
        <source>Space picks the next corner of the grid, and the arrow keys move it.</source>
        <translation>按空格选择网格的下一个角点，用方向键移动它。</translation>
    </message>
</context>
<context>
    <name>cubewright::PictureTools</name>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>图片(&amp;P)</translation>
    </message>
    <message>
        <source>Fill &amp;Faces with Images…</source>
        <translation>用图片填满各面(&amp;F)…</translation>
    </message>
    <message>
        <source>Fill S&amp;tickers from a Folder…</source>
        <translation>用文件夹中的图片填满贴纸(&amp;T)…</translation>
    </message>
    <message>
        <source>Choose a Folder of Images</source>
        <translation>选择图片文件夹</translation>
    </message>
    <message>
        <source>&amp;Remove All Pictures</source>
        <translation>移除所有图片(&amp;R)</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Drop the image on a sticker.</source>
        <translation>请把图片拖到贴纸上。</translation>
    </message>
    <message>
        <source>There are no images in that folder.</source>
        <translation>该文件夹中没有图片。</translation>
    </message>
    <message>
        <source>Choose an Image for Each Face</source>
        <translation>为每个面选择一张图像</translation>
    </message>
    <message>
        <source>remove all pictures</source>
        <translation>移除所有图片</translation>
    </message>
    <message>
        <source>place %1 picture</source>
        <translation>贴上图片（%1）</translation>
    </message>
    <message>
        <source>remove %1 picture</source>
        <translation>移除图片（%1）</translation>
    </message>
    <message>
        <source>remove hidden pictures</source>
        <translation>移除隐藏的图片</translation>
    </message>
    <message>
        <source>crop %1 picture</source>
        <translation>裁剪图片（%1）</translation>
    </message>
    <message>
        <source>change %1 caption</source>
        <translation>更改文字（%1）</translation>
    </message>
    <message numerus="yes">
        <source>place %Ln picture(s)</source>
        <translation>
            <numerusform>贴上 %Ln 张图片</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::PicturesPanel</name>
    <message>
        <source>Choose Image…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Spread one image across the stickers</source>
        <translation>把一张图片铺在这些贴纸上</translation>
    </message>
    <message>
        <source>Pick stickers</source>
        <translation>选贴纸</translation>
    </message>
    <message>
        <source>Pick faces</source>
        <translation>选整面</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Fit to the stickers again</source>
        <translation>重新适应贴纸</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>向右旋转</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sticker(s) picked. Ctrl+click adds more; a double click picks the face.</source>
        <translation>
            <numerusform>已选 %Ln 张贴纸。Ctrl+点击可多选，双击可选整面。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Those</source>
        <translation>移除它们</translation>
    </message>
    <message>
        <source>This puzzle also keeps the pictures that it had as a %1.</source>
        <translation>这个魔方还保留着它作为 %1 时的图片。</translation>
    </message>
    <message>
        <source>Click a sticker on the puzzle or the net, or drop an image on one.</source>
        <translation>点击魔方或展开图上的贴纸，或把图片拖到贴纸上。</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>贴纸</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
</context>
<context>
    <name>cubewright::Playback</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>cubewright::Practice</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>练习(&amp;P)</translation>
    </message>
</context>
<context>
    <name>cubewright::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>A new language holds from the next start.</source>
        <translation>新语言将在下次启动时生效。</translation>
    </message>
    <message>
        <source>for the smallest computers</source>
        <translation>适合配置最低的电脑</translation>
    </message>
    <message>
        <source>the usual size</source>
        <translation>常用大小</translation>
    </message>
    <message>
        <source>3 times as fast</source>
        <translation>速度为 3 倍</translation>
    </message>
    <message>
        <source>6 times as fast</source>
        <translation>速度为 6 倍</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Shortest Possible Solutions of the 3×3×3</source>
        <translation>3×3×3 的最少步解法</translation>
    </message>
    <message>
        <source>&amp;Table size:</source>
        <translation>表的大小(&amp;T)：</translation>
    </message>
    <message>
        <source>Cached Tables</source>
        <translation>已缓存的表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>A deleted table is built again when it is next needed.</source>
        <translation>删除的表会在下次需要时重新生成。</translation>
    </message>
    <message>
        <source>The size stays %1.</source>
        <translation>大小保持为 %1。</translation>
    </message>
    <message>
        <source>This table is built.</source>
        <translation>此表已生成。</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted: %2</source>
        <translation>无法删除“%1”：%2</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>cubewright::PreviewDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>cubewright::PrintDialog</name>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>保存为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Sticker:</source>
        <translation>贴纸(&amp;S)：</translation>
    </message>
    <message>
        <source>Corner &amp;radius:</source>
        <translation>圆角半径(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Bleed:</source>
        <translation>出血(&amp;B)：</translation>
    </message>
    <message>
        <source>How far the print runs on beyond the cut line</source>
        <translation>图案超出裁切线的宽度</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>纸张(&amp;A)：</translation>
    </message>
    <message>
        <source>Show pa&amp;ge:</source>
        <translation>显示页(&amp;G)：</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> 毫米</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Measure the longest edge of your puzzle, and one of its stickers.</source>
        <translation>请测量魔方最长的棱，以及一张贴纸的边长。</translation>
    </message>
    <message>
        <source>Measure an edge of your puzzle from corner to corner, and the gap between two stickers.</source>
        <translation>请测量魔方一条棱从角到角的长度，以及两张贴纸之间的间隙。</translation>
    </message>
    <message>
        <source>&amp;Edge:</source>
        <translation>棱长(&amp;E)：</translation>
    </message>
    <message>
        <source>Gap between &amp;stickers:</source>
        <translation>贴纸间隙(&amp;S)：</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Stic&amp;kers for a real puzzle</source>
        <translation>实体魔方的贴纸(&amp;K)</translation>
    </message>
    <message>
        <source>Skip plain &amp;faces</source>
        <translation>跳过纯色面(&amp;F)</translation>
    </message>
    <message>
        <source>Paper &amp;model to fold up</source>
        <translation>可折叠的纸模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation>贺卡(&amp;C)</translation>
    </message>
    <message>
        <source>Card: write one with Design &gt; Card</source>
        <translation>贺卡：请在“设计 &gt; 贺卡”中填写</translation>
    </message>
    <message>
        <source>So&amp;lution for the receiver</source>
        <translation>给收礼人的解法(&amp;L)</translation>
    </message>
    <message>
        <source>Finding a solution…</source>
        <translation>正在寻找解法…</translation>
    </message>
</context>
<context>
    <name>cubewright::Referee</name>
    <message>
        <source>That solve does not count, because it used a hint or a solver.</source>
        <translation>使用了提示或求解器，本次成绩无效。</translation>
    </message>
    <message>
        <source>In a timed solve, only your own turns count.</source>
        <translation>计时还原中，只有你亲手的转动才算数。</translation>
    </message>
    <message>
        <source>That solve does not count, because the puzzle was changed by more than turns.</source>
        <translation>这次还原不计入成绩，因为魔方不只是被转动过。</translation>
    </message>
</context>
<context>
    <name>cubewright::ResultsView</name>
    <message>
        <source>Solves</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最好</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The mean of 3 solves</source>
        <translation>3 次成绩的平均值</translation>
    </message>
    <message>
        <source>The average of %1 solves, without the best and the worst 5%</source>
        <translation>%1 次成绩去掉最好和最差各 5% 后的平均值</translation>
    </message>
    <message>
        <source>Mean %1, with %L2 of %L3 finished</source>
        <translation>平均 %1，%L3 次中完成 %L2 次</translation>
    </message>
</context>
<context>
    <name>cubewright::Review</name>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>HTM</source>
        <translation>HTM</translation>
    </message>
    <message>
        <source>STM</source>
        <translation>STM</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>TPS</source>
        <translation>TPS</translation>
    </message>
    <message>
        <source>Moves, where a slice counts 2</source>
        <translation>步数，中层算 2 步</translation>
    </message>
    <message>
        <source>Moves, where a slice counts 1</source>
        <translation>步数，中层算 1 步</translation>
    </message>
    <message>
        <source>Waits of over half a second before a turn</source>
        <translation>转动前超过半秒的停顿</translation>
    </message>
    <message>
        <source>Turns a second</source>
        <translation>每秒转动次数</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>As &amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>As a Twizzle &amp;Link</source>
        <translation>Twizzle 链接(&amp;L)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>No method that is known</source>
        <translation>不是已知的方法</translation>
    </message>
    <message>
        <source>CFOP</source>
        <translation>CFOP</translation>
    </message>
    <message>
        <source>Roux</source>
        <translation>桥式</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <translation>层先法</translation>
    </message>
    <message>
        <source>Paste a solve with its scramble on the first line, or scramble the puzzle and solve it. Its stages show here.</source>
        <translation>粘贴一次还原（第一行是打乱），或者打乱后自己还原。各阶段会显示在这里。</translation>
    </message>
    <message>
        <source>%1. Click a stage to go there.</source>
        <translation>%1。点击阶段即可跳转。</translation>
    </message>
    <message>
        <source>%1, and not solved yet. Click a stage to go there.</source>
        <translation>%1，尚未还原。点击阶段即可跳转。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Replay at Its Real Pace</source>
        <translation>按实际速度回放</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
</context>
<context>
    <name>cubewright::ScanChoices</name>
    <message>
        <source>Size of the cube</source>
        <translation>魔方的阶数</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>任意阶数</translation>
    </message>
    <message>
        <source>Whether the pictures are mirror images</source>
        <translation>画面是否为镜像</translation>
    </message>
    <message>
        <source>Mirrored or not</source>
        <translation>镜像与否均可</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Not mirrored</source>
        <translation>非镜像</translation>
    </message>
</context>
<context>
    <name>cubewright::SessionBar</name>
    <message>
        <source>Puzzle</source>
        <translation>魔方</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>&amp;New Session…</source>
        <translation>新建分组(&amp;N)…</translation>
    </message>
    <message>
        <source>New Session</source>
        <translation>新建分组</translation>
    </message>
    <message>
        <source>&amp;Rename Session…</source>
        <translation>重命名分组(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete Session</source>
        <translation>删除分组(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import from csTimer or Twisty Timer…</source>
        <translation>从 csTimer 或 Twisty Timer 导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import Times</source>
        <translation>导入成绩</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>&amp;Export All for csTimer…</source>
        <translation>全部导出为 csTimer 格式(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Session as &amp;CSV…</source>
        <translation>将分组导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Sessions, import and export</source>
        <translation>分组、导入和导出</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>魔表</translation>
    </message>
    <message>
        <source>Main session</source>
        <translation>默认分组</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>This puzzle already has a session called “%1”.</source>
        <translation>这种魔方已有名为“%1”的分组。</translation>
    </message>
    <message>
        <source>Rename Session</source>
        <translation>重命名分组</translation>
    </message>
    <message numerus="yes">
        <source>Delete the %Ln solve(s) of “%1” for good?</source>
        <translation>
            <numerusform>要永久删除“%1”中的 %Ln 条成绩吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing times…</source>
        <translation>正在导入成绩…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>times-%1</source>
        <translation>成绩-%1</translation>
    </message>
</context>
<context>
    <name>cubewright::SessionModel</name>
    <message>
        <source>Single</source>
        <translation>单次</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>cubewright::SolutionPanel</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Teach Me</source>
        <translation>教我还原</translation>
    </message>
    <message>
        <source>Learn a method for solving it yourself, starting from here</source>
        <translation>从当前状态开始，学一种自己还原的方法</translation>
    </message>
    <message>
        <source>Back to the Start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Skip to the End</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>Search for a Shorter One</source>
        <translation>寻找更短的解法</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>As &amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>As a Twizzle &amp;Link</source>
        <translation>Twizzle 链接(&amp;L)</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>搜索进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copied a link to the solution.</source>
        <translation>已复制解法的链接。</translation>
    </message>
    <message>
        <source>Copied the solution.</source>
        <translation>已复制解法。</translation>
    </message>
    <message>
        <source>Your turn: make this step on the cube.</source>
        <translation>轮到你了：请在魔方上完成这一步。</translation>
    </message>
    <message>
        <source>None is shorter</source>
        <translation>已是最少步</translation>
    </message>
    <message>
        <source>Not proved shortest</source>
        <translation>尚未证明最短</translation>
    </message>
    <message numerus="yes">
        <source>Take a Shorter One: %Ln Move(s)</source>
        <translation>
            <numerusform>改用更短的解法：%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>It starts from the puzzle as it is shown now</source>
        <translation>从魔方现在显示的状态开始</translation>
    </message>
    <message>
        <source>Follow with a Real Cube</source>
        <translation>用实体魔方跟着做</translation>
    </message>
    <message>
        <source>One large move at a time, with Space for the next</source>
        <translation>一次放大显示一步，按空格键进入下一步</translation>
    </message>
</context>
<context>
    <name>cubewright::SolveCard</name>
    <message>
        <source>Try this scramble again</source>
        <translation>用这条打乱再试一次</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Add two seconds</source>
        <translation>加罚两秒</translation>
    </message>
    <message>
        <source>Did not finish</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Delete this solve</source>
        <translation>删除这次成绩</translation>
    </message>
    <message>
        <source>No solves yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the solve of %1 for good?</source>
        <translation>要永久删除 %1 这次成绩吗？</translation>
    </message>
</context>
<context>
    <name>cubewright::Solving</name>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Teach Me</source>
        <translation>教我还原(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>There is nothing left to turn.</source>
        <translation>已经没有要转的了。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Follow with a Real Cube</source>
        <translation>用实体魔方跟着做</translation>
    </message>
    <message>
        <source>Teach Me knows the cubes from 2×2×2 to 5×5×5, and the Pyraminx. Solve works for any puzzle.</source>
        <translation>“教我还原”支持 2×2×2 到 5×5×5 的魔方和金字塔魔方。“求解”适用于任何魔方。</translation>
    </message>
</context>
<context>
    <name>cubewright::Studio</name>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;More Puzzles…</source>
        <translation>更多魔方(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>cubewright::Swatches</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩 %1</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>多 %1</translation>
    </message>
    <message numerus="yes">
        <source>Paint %1: %n sticker(s) left</source>
        <translation>
            <numerusform>涂%1：还剩 %n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paint %1: %n sticker(s) too many</source>
        <translation>
            <numerusform>涂%1：多了 %n 张</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::TableOffer</name>
    <message>
        <source>Build the Table</source>
        <translation>生成表</translation>
    </message>
    <message>
        <source>Other Sizes…</source>
        <translation>其他大小…</translation>
    </message>
    <message>
        <source>Finding the shortest solution of this cube needs a large table.</source>
        <translation>求这个魔方的最少步解法需要一张大表。</translation>
    </message>
</context>
<context>
    <name>cubewright::TimerDisplay</name>
    <message>
        <source>The puzzle after the scramble</source>
        <translation>打乱后的魔方</translation>
    </message>
    <message>
        <source>Another scramble</source>
        <translation>换一条打乱</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Type a time</source>
        <translation>输入时间</translation>
    </message>
    <message>
        <source>For example 12.34, 1:02.5, 12.34+2 or DNF, and then Enter</source>
        <translation>例如 12.34、1:02.5、12.34+2 或 DNF，然后按回车键</translation>
    </message>
</context>
<context>
    <name>cubewright::TrialView</name>
    <message>
        <source>Moves to go after each turn, as it judges:</source>
        <translation>它估计的每种转动之后的剩余步数：</translation>
    </message>
    <message numerus="yes">
        <source>It found a solution of %n move(s).</source>
        <translation>
            <numerusform>它找到了 %n 步的解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Let It Try</source>
        <translation>让它试试</translation>
    </message>
    <message>
        <source>Put a %1 on screen to try it.</source>
        <translation>请先在屏幕上放一个 %1。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>The network as it stands tries the cube on screen.</source>
        <translation>让当前的网络尝试还原屏幕上的魔方。</translation>
    </message>
    <message>
        <source>Scramble the cube to try it.</source>
        <translation>请先打乱魔方再试。</translation>
    </message>
</context>
<context>
    <name>cubewright::VerdictView</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>More than one thing is wrong. Compare the ringed stickers with your cube.</source>
        <translation>不止一处有误。请对照魔方检查圈出的贴纸。</translation>
    </message>
    <message>
        <source>If the net matches your cube, the cube has been twisted or taken apart.</source>
        <translation>如果展开图与你的魔方一致，说明魔方被拧过角或被拆装过。</translation>
    </message>
    <message numerus="yes">
        <source>The photos leave %n sticker(s) in doubt, marked “?”. Check them against your cube.</source>
        <translation>
            <numerusform>照片中有 %n 张贴纸不确定，已标上“?”。请对照魔方检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ This is a possible puzzle.</source>
        <translation>✓ 这是一个可以还原的魔方。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sticker(s) to go. Pick a colour and click, or type the colours’ letters row by row.</source>
        <translation>
            <numerusform>还差 %Ln 张贴纸。选一种颜色后点击，或逐行输入颜色的字母。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dotted stickers follow from the others. Paint over any that differs on your puzzle.</source>
        <translation>带点的贴纸是根据其他贴纸推出的。如与你的魔方不同，请重新涂色。</translation>
    </message>
</context>
<context>
    <name>cubewright::Viewport</name>
    <message>
        <source>Puzzle</source>
        <translation>魔方</translation>
    </message>
</context>
<context>
    <name>cubewright::VisibleJob</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>cubewright::Workspace</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>转动(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>E&amp;xtras</source>
        <translation>更多(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
</TS>
