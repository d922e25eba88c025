<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Examples</name>
    <message>
        <source>Classic HPC cluster</source>
        <translation>经典 HPC 集群</translation>
    </message>
    <message>
        <source>Laboratory on one switch</source>
        <translation>单交换机实验室</translation>
    </message>
    <message>
        <source>DGX H100 SuperPOD</source>
        <translation>DGX H100 SuperPOD</translation>
    </message>
    <message>
        <source>DGX B300 SuperPOD</source>
        <translation>DGX B300 SuperPOD</translation>
    </message>
    <message>
        <source>DGX B300 on two Ethernet planes</source>
        <translation>双以太网平面的 DGX B300</translation>
    </message>
    <message>
        <source>GB200 NVL72, growing from 16 racks to 32</source>
        <translation>GB200 NVL72，从 16 个机柜扩容到 32 个</translation>
    </message>
    <message>
        <source>400GbE cloud at 3:1</source>
        <translation>收敛比 3:1 的 400GbE 云</translation>
    </message>
    <message>
        <source>Directors as spines</source>
        <translation>导向器交换机用作脊交换机</translation>
    </message>
    <message>
        <source>Three-tier fat-tree</source>
        <translation>三层胖树</translation>
    </message>
    <message>
        <source>Dragonfly in Open Rack Wide</source>
        <translation>采用 Open Rack Wide 的 Dragonfly</translation>
    </message>
    <message>
        <source>3D torus on HDR</source>
        <translation>基于 HDR 的 3D Torus</translation>
    </message>
    <message>
        <source>Slingshot-style dragonfly, after Frontier</source>
        <translation>Slingshot 式 Dragonfly，参照 Frontier</translation>
    </message>
    <message>
        <source>Published comparison: Clos of ten pods</source>
        <translation>文献对比：10 个 Pod 的 Clos</translation>
    </message>
    <message>
        <source>Published comparison: dragonfly+ of ten groups</source>
        <translation>文献对比：10 个组的 Dragonfly+</translation>
    </message>
    <message>
        <source>Dragonfly+ in three halls, with circuit switches</source>
        <translation>跨三个机房的 Dragonfly+，带光路交换机</translation>
    </message>
    <message>
        <source>HyperX of 12 × 8</source>
        <translation>12 × 8 的 HyperX</translation>
    </message>
    <message>
        <source>Folded Benes network</source>
        <translation>折叠式 Benes 网络</translation>
    </message>
    <message>
        <source>Three options for 512 GPUs</source>
        <translation>512 个 GPU 的三种方案</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>exact</source>
        <translation>精确值</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>upper estimate</source>
        <translation>上限估计</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Ring all-reduce</source>
        <translation>环形 All-Reduce</translation>
    </message>
    <message>
        <source>Tree all-reduce</source>
        <translation>树形 All-Reduce</translation>
    </message>
    <message>
        <source>Hierarchical all-reduce</source>
        <translation>分层 All-Reduce</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-All</translation>
    </message>
    <message>
        <source>A job of %1 nodes does not fit: the group %2 has %3.</source>
        <translation>无法容纳 %1 个节点的作业：组 %2 只有 %3 个节点。</translation>
    </message>
    <message>
        <source>%1 %2 cannot fail: the fabric has %3 that work.</source>
        <translation>无法将 %1 个%2设为故障：网络中正常工作的只有 %3 个。</translation>
    </message>
    <message>
        <source>links between switches</source>
        <translation>交换机间链路</translation>
    </message>
    <message>
        <source>spines and cores</source>
        <translation>脊交换机和核心交换机</translation>
    </message>
    <message>
        <source>leaves or routers</source>
        <translation>叶交换机或路由器</translation>
    </message>
    <message>
        <source>Store and forward</source>
        <translation>存储转发</translation>
    </message>
    <message>
        <source>Cut-through</source>
        <translation>直通转发</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>虫孔交换</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>最短路径</translation>
    </message>
    <message>
        <source>Dimension order</source>
        <translation>维序</translation>
    </message>
    <message>
        <source>Traffic crosses a grid one dimension after another.</source>
        <translation>流量逐个维度穿过网格。</translation>
    </message>
    <message>
        <source>ECMP, hashed</source>
        <translation>ECMP（哈希）</translation>
    </message>
    <message>
        <source>Each flow is hashed onto one shortest path, so flows can collide.</source>
        <translation>每条流经哈希分配到一条最短路径，因此流之间可能冲突。</translation>
    </message>
    <message>
        <source>Valiant</source>
        <translation>Valiant</translation>
    </message>
    <message>
        <source>All traffic goes by way of a random switch. That halves the best case and lifts the worst.</source>
        <translation>所有流量都经一台随机交换机中转。最好情况的性能减半，最坏情况则得到改善。</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Traffic moves off the busiest links, taking detours where they help.</source>
        <translation>流量避开最繁忙的链路，在有利时绕行。</translation>
    </message>
    <message>
        <source>The routing &quot;dor&quot; needs the dimensions of a grid, and the fabric %1 is a %2. Use minimal, ecmp, valiant or adaptive.</source>
        <translation>路由“dor”需要网格的维度，而网络 %1 是 %2。请使用 minimal、ecmp、valiant 或 adaptive。</translation>
    </message>
    <message>
        <source>%1 flows a host are out of range. A fabric of this size takes from 1 to %2.</source>
        <translation>每主机 %1 条流超出范围。此规模的网络允许 1 到 %2 条。</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>叶交换机</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>脊交换机</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Routers</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>Groups, to global links</source>
        <translation>组到全局链路</translation>
    </message>
    <message>
        <source>One half, to the other</source>
        <translation>一半到另一半</translation>
    </message>
    <message>
        <source>The bisection</source>
        <translation>对分带宽</translation>
    </message>
    <message>
        <source>Strictly non-blocking</source>
        <translation>严格无阻塞</translation>
    </message>
    <message>
        <source>Any free endpoint can reach any other at full rate, whatever paths are in use.</source>
        <translation>无论哪些路径已被占用，任一空闲端点都能与其他任一空闲端点全速通信。</translation>
    </message>
    <message>
        <source>Rearrangeably non-blocking</source>
        <translation>可重排无阻塞</translation>
    </message>
    <message>
        <source>Any pairing can run at full rate, but only if routing spreads the flows well.</source>
        <translation>任意配对都能全速运行，但前提是路由能合理分散各条流。</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>有阻塞</translation>
    </message>
    <message>
        <source>Some pairings cannot run at full rate, whatever the routing.</source>
        <translation>无论如何路由，某些配对都无法全速运行。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Every endpoint sends evenly to all, as in all-to-all.</source>
        <translation>每个端点向所有端点均匀发送，如同 All-to-All。</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>The endpoints form a square, and (x, y) sends to (y, x).</source>
        <translation>端点排成方阵，(x, y) 向 (y, x) 发送。</translation>
    </message>
    <message>
        <source>Complement</source>
        <translation>取补</translation>
    </message>
    <message>
        <source>The first endpoint sends to the last, and so on, so all traffic crosses the middle.</source>
        <translation>第一个端点向最后一个发送，依此类推，因此所有流量都穿过中部。</translation>
    </message>
    <message>
        <source>Bit reverse</source>
        <translation>位反转</translation>
    </message>
    <message>
        <source>Each sends to the endpoint whose number is its own bits backwards, as in an FFT.</source>
        <translation>每个端点向编号为自身编号按位倒序的端点发送，如同 FFT。</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>龙卷风</translation>
    </message>
    <message>
        <source>Each sends almost halfway round, in every dimension of a grid.</source>
        <translation>在网格的每个维度上，每个端点向相距近半圈的端点发送。</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <translation>相邻</translation>
    </message>
    <message>
        <source>Each sends to the next, in every dimension of a grid.</source>
        <translation>在网格的每个维度上，每个端点向下一个端点发送。</translation>
    </message>
    <message>
        <source>Group shift</source>
        <translation>组移位</translation>
    </message>
    <message>
        <source>Each group, pod or else switch sends evenly to the next, as much as that can take.</source>
        <translation>每个组或 Pod（若无则为交换机）向下一个均匀发送，以对方的接收能力为限。</translation>
    </message>
    <message>
        <source>Hot spot</source>
        <translation>热点</translation>
    </message>
    <message>
        <source>A tenth of all traffic goes to the first endpoint, and the rest is uniform.</source>
        <translation>全部流量的十分之一发往第一个端点，其余均匀分布。</translation>
    </message>
    <message>
        <source>Random permutation</source>
        <translation>随机置换</translation>
    </message>
    <message>
        <source>Each sends to one other, drawn at random.</source>
        <translation>每个端点向随机选出的另一个端点发送。</translation>
    </message>
    <message>
        <source>%1: %2 is not from %3 to %4.</source>
        <translation>%1：%2 不在 %3 到 %4 的范围内。</translation>
    </message>
    <message>
        <source>%1 is not a count of links and their speed in whole Gb/s, such as 32x400.</source>
        <translation>%1 不是链路数加整数 Gb/s 速率的形式，例如 32x400。</translation>
    </message>
    <message>
        <source>%1 is not a share above 0 and up to 1, such as 0.8 or 80%.</source>
        <translation>%1 不是大于 0 且不超过 1 的比例，例如 0.8 或 80%。</translation>
    </message>
    <message>
        <source>The target ratio: %1</source>
        <translation>目标收敛比：%1</translation>
    </message>
    <message>
        <source>The utilisation: %1</source>
        <translation>利用率：%1</translation>
    </message>
    <message>
        <source>Downlinks</source>
        <translation>下行链路</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>上行链路</translation>
    </message>
    <message>
        <source>Gb/s of a downlink</source>
        <translation>下行链路 Gb/s</translation>
    </message>
    <message>
        <source>Gb/s of an uplink</source>
        <translation>上行链路 Gb/s</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>平面数</translation>
    </message>
    <message>
        <source>%1 failed uplinks are not from 0 to %2: with none left, there is no ratio.</source>
        <translation>故障上行链路数 %1 不在 0 到 %2 的范围内：一条不剩时便没有收敛比。</translation>
    </message>
    <message>
        <source>The target %1 would take more uplinks than can be counted.</source>
        <translation>目标 %1 所需的上行链路数超出可计算的范围。</translation>
    </message>
    <message>
        <source>The price of an hour: %1</source>
        <translation>每小时价格：%1</translation>
    </message>
    <message>
        <source>%1 is not above 0 and up to %2.</source>
        <translation>%1 不在大于 0 且不超过 %2 的范围内。</translation>
    </message>
    <message>
        <source>The share spent communicating: %1</source>
        <translation>通信时间占比：%1</translation>
    </message>
    <message>
        <source>The years: %1 is not a whole number from 1 to %2.</source>
        <translation>年数：%1 不是 1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>%1: a link with its cable and optics</source>
        <translation>%1：一条链路，含线缆和光器件</translation>
    </message>
    <message>
        <source>a cage &quot;%1&quot; with %2 {2:link|links} to a cage &quot;%3&quot;</source>
        <translation>带 %2 条链路的“%1”笼位与“%3”笼位</translation>
    </message>
    <message>
        <source>No cable or transceiver in the catalog joins %1 at %2. Choose another speed or switch, or add the part under Parts.</source>
        <translation>目录中没有能以 %2 连接%1的线缆或光模块。请选择其他速率或交换机，或在“部件”中添加该部件。</translation>
    </message>
    <message>
        <source>A circuit switch takes single-mode fibre with %5 connectors. No such %3 optics for these cages carry a link of %4 from rack %1 to rack %2.</source>
        <translation>光路交换机需要带 %5 连接器的单模光纤。适用于这些笼位的此类 %3 光器件都无法承载从机柜 %1 到机柜 %2、长 %4 的链路。</translation>
    </message>
    <message>
        <source>Join the groups directly</source>
        <translation>直接连接各组</translation>
    </message>
    <message>
        <source>No %3 transceivers, patch cords and trunk carry a link from rack %1 to rack %2, which runs %4 through its panels.</source>
        <translation>从机柜 %1 到机柜 %2 的链路经配线架后长 %4，没有能承载它的 %3 光模块、跳线和主干光缆。</translation>
    </message>
    <message>
        <source>Cable these links directly</source>
        <translation>这些链路改为直连</translation>
    </message>
    <message>
        <source>A link from rack %1 to rack %2 runs %3, and no %4 cable for its ports reaches past %5. Make the floor smaller, place the switches nearer, or choose parts with longer reach.</source>
        <translation>从机柜 %1 到机柜 %2 的链路长 %3，而适用于其端口的 %4 线缆最远只能达到 %5。请缩小场地、将交换机就近布置，或选择传输距离更长的部件。</translation>
    </message>
    <message>
        <source>%1 cannot follow the wish &quot;%3&quot;: no such %6 part fits their cages and reaches. Used instead: %5.</source>
        <translation>%1无法按“%3”的要求布线：没有既适配其笼位又满足距离的此类 %6 部件。已改用：%5。</translation>
    </message>
    <message>
        <source>%1 cannot follow the wish &quot;%3&quot;, since no such cable is sold for %6. Used instead: %5.</source>
        <translation>%1无法按“%3”的要求布线，因为 %6 没有此类线缆在售。已改用：%5。</translation>
    </message>
    <message>
        <source>%1 {2:is|are} past copper&apos;s reach of %4. Used instead: %5.</source>
        <translation>%1超出铜缆 %4 的传输距离。已改用：%5。</translation>
    </message>
    <message>
        <source>%1 {2:is|are} past the %4 reach of &quot;%3&quot;. Used instead: %5.</source>
        <translation>%1超出“%3”的传输距离 %4。已改用：%5。</translation>
    </message>
    <message>
        <source>Use the cheapest for these</source>
        <translation>这些链路改用最便宜的介质</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主端口</translation>
    </message>
    <message>
        <source>Uplinks only</source>
        <translation>仅上行链路</translation>
    </message>
    <message>
        <source>Subnet manager</source>
        <translation>子网管理器</translation>
    </message>
    <message>
        <source>Storage and in-band</source>
        <translation>存储和带内</translation>
    </message>
    <message>
        <source>BMC</source>
        <translation>BMC</translation>
    </message>
    <message>
        <source>%1 ports are more than the limit of %2.</source>
        <translation>%1 个端口超过上限 %2。</translation>
    </message>
    <message>
        <source>There are %1 order codes for %2 lengths. Give one for each, or none.</source>
        <translation>%2 种长度对应了 %1 个订货号。请为每种长度各填一个，或全部不填。</translation>
    </message>
    <message>
        <source>A speed needs at least one fixed switch and one medium.</source>
        <translation>每种速率至少需要一款盒式交换机和一种介质。</translation>
    </message>
    <message>
        <source>Cooling takes the whole rack.</source>
        <translation>冷却设备占满了整个机柜。</translation>
    </message>
    <message>
        <source>A switch needs main ports.</source>
        <translation>交换机必须有主端口。</translation>
    </message>
    <message>
        <source>%1 cages of %2 make %3 ports, not %4.</source>
        <translation>%1 个笼位、每个 %2 个端口，共 %3 个端口，而非 %4 个。</translation>
    </message>
    <message>
        <source>A cable has its plugs fixed to it. List this one under fibres.</source>
        <translation>线缆自带固定插头。请将此项列入光纤。</translation>
    </message>
    <message>
        <source>Its medium must be multimode or single-mode fibre.</source>
        <translation>其介质必须是多模或单模光纤。</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>简称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Order code</source>
        <translation>订货号</translation>
    </message>
    <message>
        <source>Other codes</source>
        <translation>其他订货号</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Price of the ends</source>
        <translation>两端价格</translation>
    </message>
    <message>
        <source>This is a real price</source>
        <translation>这是实际价格</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Verified in the maker&apos;s documents</source>
        <translation>已按厂商文档核实</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Height, U</source>
        <translation>高度（U）</translation>
    </message>
    <message>
        <source>Weight, kg</source>
        <translation>重量（kg）</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Price a metre</source>
        <translation>每米价格</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>介质</translation>
    </message>
    <message>
        <source>Lengths, m</source>
        <translation>长度（m）</translation>
    </message>
    <message>
        <source>Order code of each length</source>
        <translation>各长度的订货号</translation>
    </message>
    <message>
        <source>Pattern for ids</source>
        <translation>ID 模板</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Prices dated</source>
        <translation>价格日期</translation>
    </message>
    <message>
        <source>Connector of split fibres</source>
        <translation>分支光纤连接器</translation>
    </message>
    <message>
        <source>Switch ports a unit</source>
        <translation>每 U 交换机端口数</translation>
    </message>
    <message>
        <source>Node height, U</source>
        <translation>节点高度（U）</translation>
    </message>
    <message>
        <source>Node power, kW</source>
        <translation>节点功耗（kW）</translation>
    </message>
    <message>
        <source>Node weight a unit, kg</source>
        <translation>节点每 U 重量（kg）</translation>
    </message>
    <message>
        <source>Switch weight a unit, kg</source>
        <translation>交换机每 U 重量（kg）</translation>
    </message>
    <message>
        <source>Copper weight a metre, kg</source>
        <translation>铜缆每米重量（kg）</translation>
    </message>
    <message>
        <source>Fibre weight a metre, kg</source>
        <translation>光纤每米重量（kg）</translation>
    </message>
    <message>
        <source>Most mated connections</source>
        <translation>对接点数上限</translation>
    </message>
    <message>
        <source>Transceiver price</source>
        <translation>光模块价格</translation>
    </message>
    <message>
        <source>Watts an end</source>
        <translation>每端功耗（W）</translation>
    </message>
    <message>
        <source>Fibre connector</source>
        <translation>光纤连接器</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>Connectors</source>
        <translation>连接器</translation>
    </message>
    <message>
        <source>Fixed switches, ports</source>
        <translation>盒式交换机端口数</translation>
    </message>
    <message>
        <source>Price a port</source>
        <translation>每端口价格</translation>
    </message>
    <message>
        <source>Price of management</source>
        <translation>管理功能价格</translation>
    </message>
    <message>
        <source>Watts a port</source>
        <translation>每端口功耗（W）</translation>
    </message>
    <message>
        <source>Watts of management</source>
        <translation>管理功能功耗（W）</translation>
    </message>
    <message>
        <source>Directors, ports</source>
        <translation>导向器交换机端口数</translation>
    </message>
    <message>
        <source>Director: price a port</source>
        <translation>导向器：每端口价格</translation>
    </message>
    <message>
        <source>Director: price of management</source>
        <translation>导向器：管理功能价格</translation>
    </message>
    <message>
        <source>Director: watts a port</source>
        <translation>导向器：每端口功耗（W）</translation>
    </message>
    <message>
        <source>Director: watts of management</source>
        <translation>导向器：管理功能功耗（W）</translation>
    </message>
    <message>
        <source>Latency of a switch, ns</source>
        <translation>交换机时延（ns）</translation>
    </message>
    <message>
        <source>Error correction a link, ns</source>
        <translation>每链路纠错时延（ns）</translation>
    </message>
    <message>
        <source>Price of an adapter</source>
        <translation>网卡价格</translation>
    </message>
    <message>
        <source>Cables and optics</source>
        <translation>线缆和光器件</translation>
    </message>
    <message>
        <source>Width, m</source>
        <translation>宽度（m）</translation>
    </message>
    <message>
        <source>Depth, m</source>
        <translation>深度（m）</translation>
    </message>
    <message>
        <source>One unit, mm</source>
        <translation>每 U 高度（mm）</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>U 数</translation>
    </message>
    <message>
        <source>Units for cooling</source>
        <translation>冷却占用 U 数</translation>
    </message>
    <message>
        <source>Power limit, kW</source>
        <translation>功耗上限（kW）</translation>
    </message>
    <message>
        <source>Load limit, kg (0: none)</source>
        <translation>承重上限（kg，0 为不限）</translation>
    </message>
    <message>
        <source>Generic nodes abreast</source>
        <translation>通用节点并排数</translation>
    </message>
    <message>
        <source>Id on the bill</source>
        <translation>物料清单 ID</translation>
    </message>
    <message>
        <source>Watts</source>
        <translation>功耗（W）</translation>
    </message>
    <message>
        <source>Ports on each plane</source>
        <translation>每平面端口数</translation>
    </message>
    <message>
        <source>Id of the licence</source>
        <translation>许可证 ID</translation>
    </message>
    <message>
        <source>Price of a licence</source>
        <translation>许可证价格</translation>
    </message>
    <message>
        <source>A licence a port, not a node</source>
        <translation>按端口而非节点授权</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>连接器</translation>
    </message>
    <message>
        <source>Plugs that work in it</source>
        <translation>兼容插头</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>笼位</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>笼位数</translation>
    </message>
    <message>
        <source>Ports a cage</source>
        <translation>每笼位端口数</translation>
    </message>
    <message>
        <source>A cage spans planes</source>
        <translation>笼位跨平面</translation>
    </message>
    <message>
        <source>A port of</source>
        <translation>端口速率</translation>
    </message>
    <message>
        <source>Carries hosts of</source>
        <translation>所接主机速率</translation>
    </message>
    <message>
        <source>This many</source>
        <translation>主机数</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Typical watts, without optics</source>
        <translation>典型功耗（W，不含光器件）</translation>
    </message>
    <message>
        <source>Most watts, with optics</source>
        <translation>最大功耗（W，含光器件）</translation>
    </message>
    <message>
        <source>Managed</source>
        <translation>管理型</translation>
    </message>
    <message>
        <source>Nodes that its subnet manager takes</source>
        <translation>其子网管理器支持的节点数</translation>
    </message>
    <message>
        <source>Usual spine</source>
        <translation>常用脊交换机</translation>
    </message>
    <message>
        <source>Cages and ports</source>
        <translation>笼位和端口</translation>
    </message>
    <message>
        <source>Power, kW</source>
        <translation>功耗（kW）</translation>
    </message>
    <message>
        <source>Rack that it fills</source>
        <translation>独占的机柜</translation>
    </message>
    <message>
        <source>Usual rails</source>
        <translation>常用轨道数</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Gb/s from one to the others</source>
        <translation>单个到其余的带宽（Gb/s）</translation>
    </message>
    <message>
        <source>Plug at the switch</source>
        <translation>交换机端插头</translation>
    </message>
    <message>
        <source>Plug at the far end</source>
        <translation>远端插头</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Splitter: a tail a link</source>
        <translation>分支线缆：每链路一个分支</translation>
    </message>
    <message>
        <source>Watts at the switch</source>
        <translation>交换机端功耗（W）</translation>
    </message>
    <message>
        <source>Watts at each far end</source>
        <translation>每个远端功耗（W）</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>分支数</translation>
    </message>
    <message>
        <source>Links a fibre</source>
        <translation>每根光纤链路数</translation>
    </message>
    <message>
        <source>Plug</source>
        <translation>插头</translation>
    </message>
    <message>
        <source>Reach, m</source>
        <translation>传输距离（m）</translation>
    </message>
    <message>
        <source>What it carries</source>
        <translation>承载内容</translation>
    </message>
    <message>
        <source>Mated connections</source>
        <translation>对接点数</translation>
    </message>
    <message>
        <source>Links a trunk</source>
        <translation>每根主干光缆链路数</translation>
    </message>
    <message>
        <source>Trunk lengths, m</source>
        <translation>主干光缆长度（m）</translation>
    </message>
    <message>
        <source>Price of a trunk&apos;s ends</source>
        <translation>主干光缆两端价格</translation>
    </message>
    <message>
        <source>Price of a trunk a metre</source>
        <translation>主干光缆每米价格</translation>
    </message>
    <message>
        <source>%1 passive copper cable (DAC), %2</source>
        <translation>%1 无源铜缆（DAC），%2</translation>
    </message>
    <message>
        <source>%1 active copper cable (ACC), %2</source>
        <translation>%1 有源铜缆（ACC），%2</translation>
    </message>
    <message>
        <source>%1 active optical cable (AOC), %2</source>
        <translation>%1 有源光缆（AOC），%2</translation>
    </message>
    <message>
        <source>Multimode fibre, %3, %2</source>
        <translation>多模光纤，%3，%2</translation>
    </message>
    <message>
        <source>Single-mode fibre, %3, %2</source>
        <translation>单模光纤，%3，%2</translation>
    </message>
    <message>
        <source>%1 Cat 6 cable, %2</source>
        <translation>%1 Cat 6 网线，%2</translation>
    </message>
    <message>
        <source>%1 multimode transceiver, %2, to %3</source>
        <translation>%1 多模光模块，%2，最远 %3</translation>
    </message>
    <message>
        <source>%1 single-mode transceiver, %2, to %3</source>
        <translation>%1 单模光模块，%2，最远 %3</translation>
    </message>
    <message>
        <source>%1 splitter, %2 to %3 × %4, %5</source>
        <translation>%1分支线缆，%2 转 %3 × %4，%5</translation>
    </message>
    <message>
        <source>%1 trunk for %2 links, %3</source>
        <translation>%1 主干光缆，%2 条链路，%3</translation>
    </message>
    <message>
        <source>Passive copper</source>
        <translation>无源铜缆</translation>
    </message>
    <message>
        <source>Passive copper (DAC) is the cheapest link and draws almost no power, but reaches only 3 m: in practice, within one rack.</source>
        <translation>无源铜缆（DAC）是最便宜的链路，几乎不耗电，但传输距离只有 3 m，实际上仅限于机柜内。</translation>
    </message>
    <message>
        <source>Active copper</source>
        <translation>有源铜缆</translation>
    </message>
    <message>
        <source>Active copper (ACC) amplifies the signal to reach 5 m, for a few watts and well under the price of optics.</source>
        <translation>有源铜缆（ACC）通过放大信号达到 5 m，功耗仅几瓦，价格远低于光器件。</translation>
    </message>
    <message>
        <source>Active optical</source>
        <translation>有源光缆</translation>
    </message>
    <message>
        <source>An active optical cable (AOC) has its optics built in and reaches 30 m. It is the cheapest way between racks, but is replaced whole when one end fails.</source>
        <translation>有源光缆（AOC）内置光器件，传输距离为 30 m。它是机柜间最便宜的连接方式，但一端故障就须整根更换。</translation>
    </message>
    <message>
        <source>Multimode fibre</source>
        <translation>多模光纤</translation>
    </message>
    <message>
        <source>Multimode fibre (MMF) takes two transceivers and a fibre, and reaches 100 m. Each part can be replaced alone.</source>
        <translation>多模光纤（MMF）需要两个光模块和一根光纤，传输距离为 100 m。各部件可单独更换。</translation>
    </message>
    <message>
        <source>Single-mode fibre</source>
        <translation>单模光纤</translation>
    </message>
    <message>
        <source>Single-mode fibre (SMF) takes two transceivers and a fibre, and reaches 2 km. It costs the most, and the fibre outlives several generations of optics.</source>
        <translation>单模光纤（SMF）需要两个光模块和一根光纤，传输距离为 2 km。它的成本最高，但光纤可供几代光器件沿用。</translation>
    </message>
    <message>
        <source>Cat 6</source>
        <translation>Cat 6</translation>
    </message>
    <message>
        <source>Cat 6 twisted pair carries 1GbE for up to 100 m.</source>
        <translation>Cat 6 双绞线可传输 1GbE，最远 100 m。</translation>
    </message>
    <message>
        <source>%1-port %2 director, managed</source>
        <translation>%1 端口 %2 导向器交换机，管理型</translation>
    </message>
    <message>
        <source>%1-port %2 director, unmanaged</source>
        <translation>%1 端口 %2 导向器交换机，非管理型</translation>
    </message>
    <message>
        <source>%1-port %2 fixed switch, managed</source>
        <translation>%1 端口 %2 盒式交换机，管理型</translation>
    </message>
    <message>
        <source>%1-port %2 fixed switch, unmanaged</source>
        <translation>%1 端口 %2 盒式交换机，非管理型</translation>
    </message>
    <message>
        <source>Described; no order code</source>
        <translation>仅有描述，无订货号</translation>
    </message>
    <message>
        <source>This id is Fabricplan&apos;s own. Order the part by its description.</source>
        <translation>此 ID 由 Fabricplan 自行编制。请按描述订购该部件。</translation>
    </message>
    <message>
        <source>Order code, unverified</source>
        <translation>订货号，未核实</translation>
    </message>
    <message>
        <source>The maker&apos;s order code, from second-hand sources. Have the seller confirm it.</source>
        <translation>厂商订货号，来自二手资料。请向销售方确认。</translation>
    </message>
    <message>
        <source>Order code, verified</source>
        <translation>订货号，已核实</translation>
    </message>
    <message>
        <source>The maker&apos;s order code, from its own documents.</source>
        <translation>厂商订货号，来自厂商官方文档。</translation>
    </message>
    <message>
        <source>Node, %1, %2</source>
        <translation>节点，%1，%2</translation>
    </message>
    <message>
        <source>%1 adapter, one port</source>
        <translation>%1 网卡，单端口</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Transceivers</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>Fibres</source>
        <translation>光纤</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Patch panels</source>
        <translation>配线架</translation>
    </message>
    <message>
        <source>Circuit switches</source>
        <translation>光路交换机</translation>
    </message>
    <message>
        <source>Subnet managers</source>
        <translation>子网管理器</translation>
    </message>
    <message>
        <source>Generic switches and cables</source>
        <translation>通用交换机和线缆</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>%1: the id %2 is given twice.</source>
        <translation>%1：ID %2 重复。</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Compact is what one would order: the fewest switches that keep the ratio, with parallel links where they save a switch.</source>
        <translation>“紧凑”是实际会订购的配置：用最少的交换机保持收敛比，并在能节省交换机时使用并行链路。</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>教科书</translation>
    </message>
    <message>
        <source>Textbook follows the published formulas exactly. They describe a topology at its largest, so at smaller sizes they overbuy.</source>
        <translation>“教科书”严格遵循文献中的公式。这些公式描述的是拓扑的最大规模，因此规模较小时会过量采购。</translation>
    </message>
    <message>
        <source>The accelerators&apos;</source>
        <translation>加速器端口</translation>
    </message>
    <message>
        <source>The fabric takes a system&apos;s main ports, one for each accelerator.</source>
        <translation>网络使用系统的主端口，每个加速器一个。</translation>
    </message>
    <message>
        <source>The storage cards&apos;</source>
        <translation>存储网卡端口</translation>
    </message>
    <message>
        <source>The fabric takes the ports of a system&apos;s storage and in-band cards.</source>
        <translation>网络使用系统的存储网卡和带内网卡的端口。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>All nodes send at once, and each step waits for the slowest.</source>
        <translation>所有节点同时发送，每一步都要等待最慢的节点。</translation>
    </message>
    <message>
        <source>Expert-parallel</source>
        <translation>专家并行</translation>
    </message>
    <message>
        <source>All-to-all in every layer, which placement cannot keep local.</source>
        <translation>每一层都有 All-to-All 通信，无法通过布置将其限制在本地。</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Most traffic stays within a few nodes.</source>
        <translation>大部分流量只在少数几个节点之间。</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Bursts, such as checkpoints, that the servers limit first.</source>
        <translation>检查点等突发流量，瓶颈首先在服务器。</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Light traffic, but for images sent to all nodes.</source>
        <translation>除向所有节点分发镜像外，流量很小。</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>密集</translation>
    </message>
    <message>
        <source>Each spine links to its peer in every other group, so any two leaves are three hops apart on every plane. It takes a port a group.</source>
        <translation>每台脊交换机都连接其他各组中对应的脊交换机，因此在每个平面上任意两台叶交换机都相距三跳。每个组需占用一个端口。</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>Each spine reaches only some groups. That holds many more of them, with fewer shortest paths between any two.</source>
        <translation>每台脊交换机只连接部分组。这样可容纳的组多得多，但任意两组之间的最短路径更少。</translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation>柜顶</translation>
    </message>
    <message>
        <source>Top of rack puts switches above their hosts, so host links are short copper. A leaf serves one rack only, so sparse racks take more leaves.</source>
        <translation>柜顶布置将交换机放在主机上方，因此主机链路是短铜缆。一台叶交换机只服务一个机柜，所以低密度机柜需要更多叶交换机。</translation>
    </message>
    <message>
        <source>Mid-rack bay</source>
        <translation>柜中网络区</translation>
    </message>
    <message>
        <source>A networking bay puts switches at mid-height of their hosts&apos; rack. It takes as many as top of rack, with the shortest host cables.</source>
        <translation>网络区将交换机放在主机所在机柜的中部。交换机数量与柜顶布置相同，而主机线缆最短。</translation>
    </message>
    <message>
        <source>End of row</source>
        <translation>列末</translation>
    </message>
    <message>
        <source>End of row puts switches in network racks at the end of each row. Leaves fill up whatever a rack holds, but host links become optical.</source>
        <translation>列末布置将交换机放在每列末端的网络机柜中。无论每个机柜装多少节点，叶交换机都能接满，但主机链路要改用光连接。</translation>
    </message>
    <message>
        <source>Central</source>
        <translation>集中</translation>
    </message>
    <message>
        <source>Central puts all switches together in the middle of the floor. Links between them are short, and host links are the longest.</source>
        <translation>集中布置将所有交换机放在场地中央。交换机之间的链路短，主机链路则最长。</translation>
    </message>
    <message>
        <source>OpenSM</source>
        <translation>OpenSM</translation>
    </message>
    <message>
        <source>OpenSM is free and runs on a server with one fabric port. It routes the fabric; you add your own telemetry (ibdiagnet, Prometheus, Grafana).</source>
        <translation>OpenSM 免费，运行在带一个网络端口的服务器上。它负责网络路由，遥测需自行添加（ibdiagnet、Prometheus、Grafana）。</translation>
    </message>
    <message>
        <source>UFM</source>
        <translation>UFM</translation>
    </message>
    <message>
        <source>UFM takes appliances and a licence a node. It adds telemetry, congestion and health monitoring, predictive analytics and a REST API.</source>
        <translation>UFM 需要专用设备，且每个节点需要一个许可证。它另外提供遥测、拥塞与健康监控、预测分析和 REST API。</translation>
    </message>
    <message>
        <source>Embedded</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>The embedded manager runs on a managed switch and adds nothing to the bill. It suits one or two switches.</source>
        <translation>内置管理器运行在管理型交换机上，不增加任何费用。适用于一两台交换机的规模。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Patch panel</source>
        <translation>配线架</translation>
    </message>
    <message>
        <source>Circuit switch</source>
        <translation>光路交换机</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>叶交换机</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>脊交换机</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心交换机</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Leaf to spine</source>
        <translation>叶到脊</translation>
    </message>
    <message>
        <source>Spine to core</source>
        <translation>脊到核心</translation>
    </message>
    <message>
        <source>Core to core</source>
        <translation>核心到核心</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>回绕</translation>
    </message>
    <message>
        <source>Cheapest that reaches</source>
        <translation>满足距离且最便宜</translation>
    </message>
    <message>
        <source>Each link gets the cheapest medium that fits and reaches. Generic passive copper reaches 3 m, active copper 5 m, active optical 30 m and multimode 100 m; a vendor&apos;s parts often less.</source>
        <translation>每条链路选用适配且满足距离的最便宜介质。通用无源铜缆可达 3 m，有源铜缆 5 m，有源光缆 30 m，多模光纤 100 m；厂商部件的距离往往更短。</translation>
    </message>
    <message>
        <source>Prefer copper</source>
        <translation>铜缆优先</translation>
    </message>
    <message>
        <source>Copper wherever it reaches, for the least power and the fewest failures. A finding counts the links that are too long for it.</source>
        <translation>距离允许时一律使用铜缆，功耗最低，故障最少。检查结果会统计超出铜缆距离的链路。</translation>
    </message>
    <message>
        <source>Prefer fibre</source>
        <translation>光纤优先</translation>
    </message>
    <message>
        <source>The cheapest optical choice for every link. Fibre is thin and light, which helps airflow, but costs and draws more than copper.</source>
        <translation>每条链路都选用最便宜的光连接。光纤细而轻，有利于通风，但成本和功耗高于铜缆。</translation>
    </message>
    <message>
        <source>Links, at flat prices</source>
        <translation>链路（统一价）</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>%1 {1:node|nodes}</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>%1 subnet {1:manager|managers}</source>
        <translation>%1 个子网管理器</translation>
    </message>
    <message>
        <source>%1 patch {1:panel|panels}</source>
        <translation>%1 个配线架</translation>
    </message>
    <message>
        <source>%1 circuit {1:switch|switches}</source>
        <translation>%1 台光路交换机</translation>
    </message>
    <message>
        <source>%1 {1:leaf|leaves}</source>
        <translation>%1 台叶交换机</translation>
    </message>
    <message>
        <source>%1 {1:spine|spines}</source>
        <translation>%1 台脊交换机</translation>
    </message>
    <message>
        <source>%1 {1:core|cores}</source>
        <translation>%1 台核心交换机</translation>
    </message>
    <message>
        <source>%1 {1:router|routers}</source>
        <translation>%1 台路由器</translation>
    </message>
    <message>
        <source>%1 host {1:link|links}</source>
        <translation>%1 条主机链路</translation>
    </message>
    <message>
        <source>%1 management {1:link|links}</source>
        <translation>%1 条管理链路</translation>
    </message>
    <message>
        <source>%1 leaf-spine {1:link|links}</source>
        <translation>%1 条叶-脊链路</translation>
    </message>
    <message>
        <source>%1 spine-core {1:link|links}</source>
        <translation>%1 条脊-核心链路</translation>
    </message>
    <message>
        <source>%1 core-core {1:link|links}</source>
        <translation>%1 条核心间链路</translation>
    </message>
    <message>
        <source>%1 local {1:link|links}</source>
        <translation>%1 条本地链路</translation>
    </message>
    <message>
        <source>%1 global {1:link|links}</source>
        <translation>%1 条全局链路</translation>
    </message>
    <message>
        <source>%1 neighbour {1:link|links}</source>
        <translation>%1 条相邻链路</translation>
    </message>
    <message>
        <source>%1 wraparound {1:link|links}</source>
        <translation>%1 条回绕链路</translation>
    </message>
    <message>
        <source>The key %1 is given twice. Keep one.</source>
        <translation>键 %1 重复。请只保留一个。</translation>
    </message>
    <message>
        <source>The number of nodes is missing. Add it, as in &quot;count&quot;: 128.</source>
        <translation>缺少节点数。请添加，例如 &quot;count&quot;: 128。</translation>
    </message>
    <message>
        <source>%1: %2 is not an object. It takes the keys %3.</source>
        <translation>%1：%2 不是对象。它接受的键为 %3。</translation>
    </message>
    <message>
        <source>The file has over %1 unknown keys, so it is probably not a design.</source>
        <translation>文件中的未知键超过 %1 个，可能不是设计文件。</translation>
    </message>
    <message>
        <source>The key %1 is not known and has no effect. Did you mean %2?</source>
        <translation>键 %1 无法识别，不起作用。是否应为 %2？</translation>
    </message>
    <message>
        <source>The key %1 is not known and has no effect. Known here: %2.</source>
        <translation>键 %1 无法识别，不起作用。此处可用的键：%2。</translation>
    </message>
    <message>
        <source>%1 is not a single value. Remove the brackets.</source>
        <translation>%1 不是单个值。请去掉括号。</translation>
    </message>
    <message>
        <source>%1 entries are more than the limit of %2.</source>
        <translation>%1 个条目超过上限 %2。</translation>
    </message>
    <message>
        <source>%1 is not an object. Write a list of objects, as in %2.</source>
        <translation>%1 不是对象。请写成对象列表，例如 %2。</translation>
    </message>
    <message>
        <source>%1 is not an object. Write names and numbers, as in %2.</source>
        <translation>%1 不是对象。请写成名称和数字，例如 %2。</translation>
    </message>
    <message>
        <source>This is not a design: it must be one JSON object, with nodes and fabrics.</source>
        <translation>这不是设计文件：它必须是一个包含 nodes 和 fabrics 的 JSON 对象。</translation>
    </message>
    <message>
        <source>The format %1 is not a version number. This version writes format %2.</source>
        <translation>格式 %1 不是版本号。本版本写入的是格式 %2。</translation>
    </message>
    <message>
        <source>The file has format %1, and this version reads up to format %2. Open it with a newer Fabricplan.</source>
        <translation>文件为格式 %1，而本版本最高只能读取格式 %2。请用更新版本的 Fabricplan 打开。</translation>
    </message>
    <message>
        <source>The design is larger than the limit of %1 MB.</source>
        <translation>设计大小超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>A director is a chassis with a tree of chips inside. It costs more a port than a fixed switch, but needs no cables inside and often saves a tier.</source>
        <translation>导向器交换机是内部芯片按树形互连的机箱。其每端口成本高于盒式交换机，但内部无需线缆，且常可省去一层。</translation>
    </message>
    <message>
        <source>A managed switch has its own processor and can run the subnet manager. It costs more than its unmanaged twin.</source>
        <translation>管理型交换机自带处理器，可运行子网管理器。价格高于同款非管理型。</translation>
    </message>
    <message>
        <source>Fabric name</source>
        <translation>网络名称</translation>
    </message>
    <message>
        <source>Switches are named after this.</source>
        <translation>交换机据此命名。</translation>
    </message>
    <message>
        <source>Out-of-band management</source>
        <translation>带外管理</translation>
    </message>
    <message>
        <source>This fabric takes in every node&apos;s BMC and the management ports of the other fabrics&apos; managed switches and managers.</source>
        <translation>此网络接入每个节点的 BMC，以及其他网络中管理型交换机和管理器的管理端口。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>The speed of every port. It sets the connectors and the prices, and whether there is a subnet manager.</source>
        <translation>每个端口的速率。它决定连接器、价格以及是否有子网管理器。</translation>
    </message>
    <message>
        <source>Host speed</source>
        <translation>主机速率</translation>
    </message>
    <message>
        <source>Slower hosts share a switch port through a splitter. Ratios compare bandwidth, not ports.</source>
        <translation>低速主机通过分支线缆共用一个交换机端口。收敛比按带宽而非端口数计算。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>A vendor&apos;s switch brings that vendor&apos;s cages, cables and optics, under their order codes.</source>
        <translation>选用某厂商的交换机，就会采用该厂商的笼位、线缆和光器件及其订货号。</translation>
    </message>
    <message>
        <source>Switch ports</source>
        <translation>交换机端口数</translation>
    </message>
    <message>
        <source>The radix: more ports a switch hold more hosts in fewer tiers.</source>
        <translation>即基数：每台交换机的端口越多，就能以越少的层数容纳越多的主机。</translation>
    </message>
    <message>
        <source>Managed switches</source>
        <translation>管理型交换机</translation>
    </message>
    <message>
        <source>Switch is a director</source>
        <translation>使用导向器交换机</translation>
    </message>
    <message>
        <source>Spine switch</source>
        <translation>脊交换机</translation>
    </message>
    <message>
        <source>Spines and cores can be another switch than the leaves. Directors as spines often save a tier.</source>
        <translation>脊交换机和核心交换机可以采用与叶交换机不同的型号。用导向器交换机作脊交换机常可省去一层。</translation>
    </message>
    <message>
        <source>Spine ports</source>
        <translation>脊交换机端口数</translation>
    </message>
    <message>
        <source>The radix of every switch above the leaves.</source>
        <translation>叶交换机以上每台交换机的基数。</translation>
    </message>
    <message>
        <source>Managed spines</source>
        <translation>管理型脊交换机</translation>
    </message>
    <message>
        <source>Spine is a director</source>
        <translation>脊层使用导向器交换机</translation>
    </message>
    <message>
        <source>Independent copies of the fabric, among which each node&apos;s ports are divided.</source>
        <translation>网络的多个独立副本，每个节点的端口分配到各副本。</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>How the switches are joined.</source>
        <translation>交换机的互连方式。</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>规模配置</translation>
    </message>
    <message>
        <source>What one would order, or the literature&apos;s formula.</source>
        <translation>按实际订购的配置，或按文献中的公式。</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>A leaf&apos;s host bandwidth against its uplinks. At 1:1 all hosts can send at full rate. At 2:1 they share half as many uplinks, which saves spines and optics.</source>
        <translation>叶交换机的主机带宽与上行带宽之比。1:1 时所有主机都能全速发送。2:1 时主机共用的上行链路减半，可节省脊交换机和光器件。</translation>
    </message>
    <message>
        <source>Upper ratio</source>
        <translation>上层收敛比</translation>
    </message>
    <message>
        <source>The oversubscription of each tier between the leaves and the top. It slows traffic between pods only.</source>
        <translation>叶交换机与顶层之间各层的收敛比。它只会减慢 Pod 之间的流量。</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>轨道数</translation>
    </message>
    <message>
        <source>Port 1 of every node lands on one leaf, port 2 on the next, and so on, so that like GPUs are one switch apart.</source>
        <translation>每个节点的端口 1 接到同一台叶交换机，端口 2 接到下一台，依此类推，使同号 GPU 之间只隔一台交换机。</translation>
    </message>
    <message>
        <source>Leave rails unjoined</source>
        <translation>轨道间不互连</translation>
    </message>
    <message>
        <source>Each rail is a fat-tree of its own. Traffic between rails crosses inside the nodes.</source>
        <translation>每条轨道是一棵独立的胖树。轨道之间的流量在节点内部转发。</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Levels of switches. Auto takes the fewest that hold the hosts.</source>
        <translation>交换机的层数。“自动”取能容纳这些主机的最少层数。</translation>
    </message>
    <message>
        <source>Hosts a leaf</source>
        <translation>每叶主机数</translation>
    </message>
    <message>
        <source>The host links that each leaf is sized for.</source>
        <translation>每台叶交换机按多少条主机链路配置。</translation>
    </message>
    <message>
        <source>Uplinks a leaf</source>
        <translation>每叶上行链路数</translation>
    </message>
    <message>
        <source>The links from each leaf to the spines.</source>
        <translation>每台叶交换机到脊交换机的链路数。</translation>
    </message>
    <message>
        <source>The exact number of spines in a plane.</source>
        <translation>一个平面中脊交换机的确切数量。</translation>
    </message>
    <message>
        <source>Fewest spines</source>
        <translation>最少脊交换机数</translation>
    </message>
    <message>
        <source>The fewest spines in a plane. With more of them, losing one costs less.</source>
        <translation>一个平面中脊交换机的最少数量。数量越多，单台故障的影响越小。</translation>
    </message>
    <message>
        <source>Leaves a pod</source>
        <translation>每 Pod 叶交换机数</translation>
    </message>
    <message>
        <source>The leaves that share a set of spines. Setting it asks for three tiers or more.</source>
        <translation>共用一组脊交换机的叶交换机数。设置此项即要求三层或以上。</translation>
    </message>
    <message>
        <source>Spines a pod</source>
        <translation>每 Pod 脊交换机数</translation>
    </message>
    <message>
        <source>The spines of each pod. Setting it asks for three tiers or more.</source>
        <translation>每个 Pod 的脊交换机数。设置此项即要求三层或以上。</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心交换机</translation>
    </message>
    <message>
        <source>The switches of the top tier, above the pods. Setting it asks for three tiers or more.</source>
        <translation>位于 Pod 之上的顶层交换机数。设置此项即要求三层或以上。</translation>
    </message>
    <message>
        <source>Hosts a switch</source>
        <translation>每交换机主机数</translation>
    </message>
    <message>
        <source>The host links of each switch.</source>
        <translation>每台交换机的主机链路数。</translation>
    </message>
    <message>
        <source>Switches a group</source>
        <translation>每组交换机数</translation>
    </message>
    <message>
        <source>The switches of a group, each linked to all the others.</source>
        <translation>一个组内的交换机数，每台都与组内其余各台相连。</translation>
    </message>
    <message>
        <source>Global ports</source>
        <translation>全局端口数</translation>
    </message>
    <message>
        <source>The ports of each router, or of each spine, that lead to other groups.</source>
        <translation>每台路由器或脊交换机通往其他组的端口数。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组数</translation>
    </message>
    <message>
        <source>Auto takes the fewest groups that hold the hosts.</source>
        <translation>“自动”取能容纳这些主机的最少组数。</translation>
    </message>
    <message>
        <source>Links a pair</source>
        <translation>每对链路数</translation>
    </message>
    <message>
        <source>The global links between any two groups. Auto uses every global port.</source>
        <translation>任意两组之间的全局链路数。“自动”会用尽所有全局端口。</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>各维大小</translation>
    </message>
    <message>
        <source>The switches along each dimension, such as 8 x 8 x 4. Auto takes the most even that hold the hosts.</source>
        <translation>每个维度上的交换机数，例如 8 x 8 x 4。“自动”取能容纳这些主机的最均衡组合。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>More dimensions mean fewer hops and more cables. A hypercube can have any number, and the others up to six.</source>
        <translation>维数越多，跳数越少，线缆越多。超立方体的维数不限，其他拓扑最多六维。</translation>
    </message>
    <message>
        <source>Links a direction</source>
        <translation>每方向链路数</translation>
    </message>
    <message>
        <source>The parallel links from a switch to each neighbour.</source>
        <translation>一台交换机到每台相邻交换机的并行链路数。</translation>
    </message>
    <message>
        <source>Fold the rings</source>
        <translation>折叠环路</translation>
    </message>
    <message>
        <source>Interleaves each ring on the floor. Every link then skips one place, and none spans the machine.</source>
        <translation>在场地上交错排布每个环。这样每条链路只跨过一个位置，不会有链路横跨整个系统。</translation>
    </message>
    <message>
        <source>Fit the groups to the nodes</source>
        <translation>按节点数调整组大小</translation>
    </message>
    <message>
        <source>Groups are no larger than the nodes need. Otherwise they have the published, balanced size, and the last may stand half empty.</source>
        <translation>组的大小不超过节点所需。否则各组采用文献中的均衡规模，最后一组可能半空。</translation>
    </message>
    <message>
        <source>Group as a grid</source>
        <translation>组内采用网格</translation>
    </message>
    <message>
        <source>Extents such as 16 x 6 make each group a flattened butterfly in place of a clique: a larger group on fewer local ports.</source>
        <translation>填写 16 x 6 之类的各维大小，可使每组成为扁平蝶形而非全互连：用更少的本地端口组成更大的组。</translation>
    </message>
    <message>
        <source>Leaves a group</source>
        <translation>每组叶交换机数</translation>
    </message>
    <message>
        <source>The leaves that share a group&apos;s spines.</source>
        <translation>共用一个组的脊交换机的叶交换机数。</translation>
    </message>
    <message>
        <source>Spines a group</source>
        <translation>每组脊交换机数</translation>
    </message>
    <message>
        <source>Spines of the same number in each group form a plane.</source>
        <translation>各组中编号相同的脊交换机构成一个平面。</translation>
    </message>
    <message>
        <source>Global wiring</source>
        <translation>全局连线</translation>
    </message>
    <message>
        <source>Auto is dense while a spine has a port for every other group, and sparse beyond.</source>
        <translation>脊交换机对其他每个组都有一个端口时，“自动”采用密集方式，否则采用稀疏方式。</translation>
    </message>
    <message>
        <source>Optical circuit switches</source>
        <translation>光路交换机</translation>
    </message>
    <message>
        <source>Global links pass through circuit switches, which can rewire them without touching a cable. They need single-mode optics.</source>
        <translation>全局链路经过光路交换机，无需改动线缆即可重新连接。需要单模光器件。</translation>
    </message>
    <message>
        <source>One price for each link of this class, cable and optics included, in place of the catalog&apos;s.</source>
        <translation>此类链路每条的统一价，含线缆和光器件，取代目录价格。</translation>
    </message>
    <message>
        <source>The medium for this class of links alone. Where it does not reach, the cheapest that does is used and counted.</source>
        <translation>仅用于此类链路的介质。距离不够时，改用满足距离的最便宜介质，并统计数量。</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>布置</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>介质</translation>
    </message>
    <message>
        <source>How each link&apos;s medium follows from its routed length.</source>
        <translation>如何根据走线长度确定每条链路的介质。</translation>
    </message>
    <message>
        <source>The plug, at speeds that are sold with two.</source>
        <translation>某速率有两种插头在售时所选用的插头。</translation>
    </message>
    <message>
        <source>Nodes&apos; ports</source>
        <translation>节点端口</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>What the fabric is for. A finding then says if its ratio is too thin for that.</source>
        <translation>网络的用途。若收敛比过高、不适合该用途，检查结果会予以提示。</translation>
    </message>
    <message>
        <source>What assigns addresses and routes on InfiniBand.</source>
        <translation>在 InfiniBand 上负责分配地址和路由。</translation>
    </message>
    <message>
        <source>With a standby</source>
        <translation>配备备机</translation>
    </message>
    <message>
        <source>A second machine takes over when the first fails.</source>
        <translation>第一台机器故障时由第二台接管。</translation>
    </message>
    <message>
        <source>Telemetry is required</source>
        <translation>需要遥测</translation>
    </message>
    <message>
        <source>The manager itself must watch congestion and health, which makes UFM the advised one.</source>
        <translation>管理器本身必须监控拥塞和健康状况，因此建议使用 UFM。</translation>
    </message>
    <message>
        <source>Reserve ports for managers</source>
        <translation>为管理器预留端口</translation>
    </message>
    <message>
        <source>Run OpenSM on a node</source>
        <translation>在节点上运行 OpenSM</translation>
    </message>
    <message>
        <source>Between racks, links of this class run through patch cords, panels and trunks, and so on fibre.</source>
        <translation>此类链路在机柜之间经过跳线、配线架和主干光缆，因此使用光纤。</translation>
    </message>
    <message>
        <source>Each panel adds mated connections, and a transceiver&apos;s reach allows for four.</source>
        <translation>每个配线架都会增加对接点，而光模块的传输距离按四个对接点计算。</translation>
    </message>
    <message>
        <source>With a cross-connect</source>
        <translation>带交叉连接</translation>
    </message>
    <message>
        <source>Two more panels and a jumper at the upper end, where links can be patched without touching the switches.</source>
        <translation>在上层一端增加两个配线架和一根跳线，无需触碰交换机即可跳接链路。</translation>
    </message>
    <message>
        <source>%1 is not a list of extents. Write whole numbers, such as 8 x 8 x 4.</source>
        <translation>%1 不是各维大小的列表。请填写整数，例如 8 x 8 x 4。</translation>
    </message>
    <message>
        <source>%1 is not a whole or a half rack unit, such as 0.5, 1 or 2.</source>
        <translation>%1 不是整 U 或半 U 的数值，例如 0.5、1 或 2。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The title of the workbook and the drawings.</source>
        <translation>工作簿和图纸的标题。</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>客户</translation>
    </message>
    <message>
        <source>For the cover of the proposal, and the workbook.</source>
        <translation>用于建议书封面和工作簿。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Who prepared the proposal.</source>
        <translation>建议书的编制人。</translation>
    </message>
    <message>
        <source>Node names</source>
        <translation>节点名称</translation>
    </message>
    <message>
        <source>A pattern such as {group}{n:3}. It can also use {rack}, {unit}, {row} and {hall}. Empty gives the usual names.</source>
        <translation>命名模板，例如 {group}{n:3}。还可使用 {rack}、{unit}、{row} 和 {hall}。留空则使用默认名称。</translation>
    </message>
    <message>
        <source>Switch names</source>
        <translation>交换机名称</translation>
    </message>
    <message>
        <source>A pattern such as {rack}-{role}{unit:2}. It can also use {n}, {fabric}, {plane}, {tier}, {pod}, {row} and {hall}.</source>
        <translation>命名模板，例如 {rack}-{role}{unit:2}。还可使用 {n}、{fabric}、{plane}、{tier}、{pod}、{row} 和 {hall}。</translation>
    </message>
    <message>
        <source>Cable names</source>
        <translation>线缆名称</translation>
    </message>
    <message>
        <source>A pattern such as W{n:5}. It can also use {fabric}, {class}, and {a_rack}, {a_unit}, {a_device} and {a_port}, or the same with b.</source>
        <translation>命名模板，例如 W{n:5}。还可使用 {fabric}、{class}，以及 {a_rack}、{a_unit}、{a_device} 和 {a_port}，或将其中的 a 换成 b。</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>备件</translation>
    </message>
    <message>
        <source>Extra switches, cables, fibres and transceivers, rounded up on each line.</source>
        <translation>额外的交换机、线缆、光纤和光模块，每行向上取整。</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Your unit prices, by part.</source>
        <translation>您为各部件设定的单价。</translation>
    </message>
    <message>
        <source>Node groups</source>
        <translation>节点组</translation>
    </message>
    <message>
        <source>Sets of nodes that are alike.</source>
        <translation>同类节点的集合。</translation>
    </message>
    <message>
        <source>Fabrics</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Separate networks on one floor.</source>
        <translation>同一场地内相互独立的网络。</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>The rack sets width, height and power limit, and so the nodes a rack and every length.</source>
        <translation>机柜决定宽度、高度和功耗上限，进而决定每柜节点数和所有长度。</translation>
    </message>
    <message>
        <source>Network rack</source>
        <translation>网络机柜</translation>
    </message>
    <message>
        <source>The rack for switches that do not stand with their hosts.</source>
        <translation>用于放置不与主机同柜的交换机的机柜。</translation>
    </message>
    <message>
        <source>Racks a row</source>
        <translation>每列机柜数</translation>
    </message>
    <message>
        <source>Compute racks in a row; network racks come on top. Auto makes the floor about square.</source>
        <translation>一列中的计算机柜数，网络机柜另计。“自动”使场地接近正方形。</translation>
    </message>
    <message>
        <source>Row pitch</source>
        <translation>列间距</translation>
    </message>
    <message>
        <source>The distance from one row to the next: a rack&apos;s depth and an aisle.</source>
        <translation>相邻两列之间的距离：机柜深度加一条通道。</translation>
    </message>
    <message>
        <source>Rise to tray</source>
        <translation>至桥架高度</translation>
    </message>
    <message>
        <source>The cable from a port up to the tray, counted at both ends of a link between racks.</source>
        <translation>从端口向上到桥架的线缆长度，机柜间链路的两端各计一次。</translation>
    </message>
    <message>
        <source>Slack factor</source>
        <translation>余量系数</translation>
    </message>
    <message>
        <source>Every route is multiplied by this, for bends and dressing. 1.15 adds 15%.</source>
        <translation>每条走线的长度都乘以此系数，为转弯和理线留出余量。1.15 表示增加 15%。</translation>
    </message>
    <message>
        <source>Power a rack</source>
        <translation>每柜功耗</translation>
    </message>
    <message>
        <source>The most that one rack may draw.</source>
        <translation>单个机柜允许的最大功耗。</translation>
    </message>
    <message>
        <source>Cables pass between racks</source>
        <translation>线缆可横穿机柜</translation>
    </message>
    <message>
        <source>Cables go straight through the side into a neighbouring rack, which brings it within copper reach.</source>
        <translation>线缆从侧面直接穿入相邻机柜，使其处于铜缆的传输距离之内。</translation>
    </message>
    <message>
        <source>Racks a hall</source>
        <translation>每机房机柜数</translation>
    </message>
    <message>
        <source>The compute racks that one hall holds; network racks come on top. A pod or a group stays within one hall. Empty means one hall.</source>
        <translation>一个机房可容纳的计算机柜数，网络机柜另计。一个 Pod 或组不跨机房。留空表示只有一个机房。</translation>
    </message>
    <message>
        <source>Between halls</source>
        <translation>机房间距</translation>
    </message>
    <message>
        <source>The cable run from the last rack of one hall to the first of the next. Halls stand in a line.</source>
        <translation>从一个机房的最后一个机柜到下一个机房的第一个机柜的走线长度。各机房排成一线。</translation>
    </message>
    <message>
        <source>Racks in plain order</source>
        <translation>机柜按顺序排列</translation>
    </message>
    <message>
        <source>Fill the rows in the order of the switches. Otherwise a group or a block of a grid stands together, where that shortens the cables.</source>
        <translation>按交换机的顺序填充各列。否则，在能缩短线缆时，同一组或网格的同一区块会集中摆放。</translation>
    </message>
    <message>
        <source>Blocked positions</source>
        <translation>不可用位置</translation>
    </message>
    <message>
        <source>Slots where no rack can stand, such as columns and cooling units. The racks of that row move along.</source>
        <translation>无法放置机柜的位置，例如立柱和冷却设备所在处。该列机柜依次顺延。</translation>
    </message>
    <message>
        <source>Measured lengths</source>
        <translation>实测长度</translation>
    </message>
    <message>
        <source>A length measured between two racks replaces the rule for every link between them. No slack is added.</source>
        <translation>两个机柜之间的实测长度将取代规则，用于其间的所有链路，不另加余量。</translation>
    </message>
    <message>
        <source>Taken off each unit price of this category, yours and placeholders alike.</source>
        <translation>从此类别的每项单价中扣减，自定价格和占位价格均适用。</translation>
    </message>
    <message>
        <source>The currency of the quote and of the prices that you enter.</source>
        <translation>报价及您输入的价格所用的货币。</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>汇率</translation>
    </message>
    <message>
        <source>What one US dollar costs in the quote&apos;s currency. It converts the catalog&apos;s prices.</source>
        <translation>1 美元折合多少报价货币，用于换算目录价格。</translation>
    </message>
    <message>
        <source>Adapters on the bill</source>
        <translation>网卡计入清单</translation>
    </message>
    <message>
        <source>Adds the network cards of nodes that come without them. A DGX has its own.</source>
        <translation>为不带网卡的节点添加网卡。DGX 自带网卡。</translation>
    </message>
    <message>
        <source>Racks on the bill</source>
        <translation>机柜计入清单</translation>
    </message>
    <message>
        <source>Adds every rack, but for those that rack-scale systems come in.</source>
        <translation>计入所有机柜，整机柜系统自带的除外。</translation>
    </message>
    <message>
        <source>Services and other lines</source>
        <translation>服务及其他条目</translation>
    </message>
    <message>
        <source>Lines of your own, such as installation, training or support.</source>
        <translation>自定义条目，如安装、培训或支持。</translation>
    </message>
    <message>
        <source>Purchase links</source>
        <translation>采购链接</translation>
    </message>
    <message>
        <source>Where to buy a part. The bill and the workbook link to it.</source>
        <translation>部件的购买地址。物料清单和工作簿会链接到该地址。</translation>
    </message>
    <message>
        <source>Years of running</source>
        <translation>运行年数</translation>
    </message>
    <message>
        <source>Adds the fabric&apos;s power and support over this many years, beside the total. Empty leaves them out.</source>
        <translation>在总价旁列出网络在此年限内的电费和支持费用。留空则不计。</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>每 kWh 电价</translation>
    </message>
    <message>
        <source>In the quote&apos;s currency.</source>
        <translation>以报价货币计。</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>The site&apos;s power over its equipment&apos;s. 1.3 adds 30% for cooling and losses.</source>
        <translation>站点总功耗与设备功耗之比。1.3 表示另加 30% 用于制冷和损耗。</translation>
    </message>
    <message>
        <source>Support a year</source>
        <translation>年支持费率</translation>
    </message>
    <message>
        <source>A share of what the switches, managers and licences cost.</source>
        <translation>占交换机、管理器和许可证费用的比例。</translation>
    </message>
    <message>
        <source>Node name</source>
        <translation>节点名称</translation>
    </message>
    <message>
        <source>Nodes are named after this, with a number.</source>
        <translation>节点以此名称加编号命名。</translation>
    </message>
    <message>
        <source>The servers to connect. They take space and power, but are not priced.</source>
        <translation>要连接的服务器。计入空间和功耗，但不计价。</translation>
    </message>
    <message>
        <source>Grows to</source>
        <translation>扩容至</translation>
    </message>
    <message>
        <source>The final number of nodes. The fabric and the floor are laid out for it now, so that no cable ever moves; what today&apos;s nodes do not need is bought later.</source>
        <translation>最终的节点数。网络和场地现在即按此布局，日后无需移动线缆；当前节点用不到的部分留待后期采购。</translation>
    </message>
    <message>
        <source>Node model</source>
        <translation>节点型号</translation>
    </message>
    <message>
        <source>A system from the catalog brings its size, power, weight, adapters and cages.</source>
        <translation>目录中的系统自带尺寸、功耗、重量、网卡和笼位数据。</translation>
    </message>
    <message>
        <source>Node height</source>
        <translation>节点高度</translation>
    </message>
    <message>
        <source>The rack units that one node takes, in whole or half units.</source>
        <translation>单个节点占用的 U 数，以 1 U 或半 U 为单位。</translation>
    </message>
    <message>
        <source>Node power</source>
        <translation>节点功耗</translation>
    </message>
    <message>
        <source>What one node draws, with its adapters and their optics.</source>
        <translation>单个节点的功耗，含网卡及其光器件。</translation>
    </message>
    <message>
        <source>Node weight</source>
        <translation>节点重量</translation>
    </message>
    <message>
        <source>What one node weighs.</source>
        <translation>单个节点的重量。</translation>
    </message>
    <message>
        <source>Nodes a rack</source>
        <translation>每柜节点数</translation>
    </message>
    <message>
        <source>Rack for these</source>
        <translation>本组机柜</translation>
    </message>
    <message>
        <source>A rack for this group other than the floor&apos;s.</source>
        <translation>为本组另选机柜，不沿用场地的设置。</translation>
    </message>
    <message>
        <source>Power for these</source>
        <translation>本组功耗上限</translation>
    </message>
    <message>
        <source>A power limit for this group&apos;s racks other than the floor&apos;s.</source>
        <translation>为本组机柜另设功耗上限，不沿用场地的设置。</translation>
    </message>
    <message>
        <source>Dual-homed to two leaves</source>
        <translation>双归到两台叶交换机</translation>
    </message>
    <message>
        <source>A node&apos;s ports on a fabric alternate between two leaves, so that it outlives the loss of one.</source>
        <translation>节点在同一网络上的端口交替接入两台叶交换机，其中一台故障时节点仍可连通。</translation>
    </message>
    <message>
        <source>Ports a node</source>
        <translation>每节点端口数</translation>
    </message>
    <message>
        <source>The adapter ports of one node on a fabric. Each is an endpoint with its own link.</source>
        <translation>单个节点在一个网络上的网卡端口数。每个端口都是一个端点，有各自的链路。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>The design has no options, so none is named %1.</source>
        <translation>此设计不含方案，因此没有名为 %1 的方案。</translation>
    </message>
    <message>
        <source>An option needs a name.</source>
        <translation>方案必须有名称。</translation>
    </message>
    <message>
        <source>There is already an option named %1.</source>
        <translation>已有名为 %1 的方案。</translation>
    </message>
    <message>
        <source>A design holds up to %1 options.</source>
        <translation>一个设计最多包含 %1 个方案。</translation>
    </message>
    <message>
        <source>The key %1 has no effect here. An option has its own name, nodes, fabrics and floor.</source>
        <translation>键 %1 在此处无效。方案有自己的名称、节点、网络和场地。</translation>
    </message>
    <message>
        <source>Option %1: %2</source>
        <translation>方案 %1：%2</translation>
    </message>
    <message>
        <source>It needs nodes and fabrics, of its own or at the top of the file.</source>
        <translation>它需要节点和网络，可自行定义，也可在文件顶层定义。</translation>
    </message>
    <message>
        <source>An option is an object with a name, as in %1.</source>
        <translation>方案是带有名称的对象，如 %1。</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>Order code, if any</source>
        <translation>订货号（如有）</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>网址</translation>
    </message>
    <message>
        <source>%1 does not start with https:// or http://.</source>
        <translation>%1 不是以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>柜位</translation>
    </message>
    <message>
        <source>Slots wide</source>
        <translation>占用柜位数</translation>
    </message>
    <message>
        <source>What is there</source>
        <translation>占用物</translation>
    </message>
    <message>
        <source>From rack</source>
        <translation>起点机柜</translation>
    </message>
    <message>
        <source>To rack</source>
        <translation>终点机柜</translation>
    </message>
    <message>
        <source>Length, m</source>
        <translation>长度（m）</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4.</source>
        <translation>%1 为 %2，但必须在 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>%1 is empty. Give it a name.</source>
        <translation>%1 为空。请为其命名。</translation>
    </message>
    <message>
        <source>The name %1 is too like %2 to tell their devices apart. Choose another.</source>
        <translation>名称 %1 与 %2 过于相似，无法区分两者的设备。请另选名称。</translation>
    </message>
    <message>
        <source>The nodes %1 have no port on any fabric. Give them at least one.</source>
        <translation>节点 %1 在任何网络上都没有端口。请至少分配一个。</translation>
    </message>
    <message>
        <source>No node has a port on the fabric %1. Give some nodes one, or remove the fabric.</source>
        <translation>没有节点在网络 %1 上有端口。请为部分节点分配端口，或移除该网络。</translation>
    </message>
    <message>
        <source>The design has %1 host ports, and the limit is %2. Use fewer nodes or ports.</source>
        <translation>此设计有 %1 个主机端口，而上限为 %2。请减少节点或端口。</translation>
    </message>
    <message>
        <source>The price of %1 is %2, but must be from 0 to %3.</source>
        <translation>%1 的价格为 %2，但必须在 0 到 %3 之间。</translation>
    </message>
    <message>
        <source>The final size of %1 is below today&apos;s %2 nodes.</source>
        <translation>%1 的最终规模小于当前的 %2 个节点。</translation>
    </message>
    <message>
        <source>Plan no growth</source>
        <translation>不规划扩容</translation>
    </message>
    <message>
        <source>%1 is not a currency. Write its three-letter code, such as USD or EUR.</source>
        <translation>%1 不是货币。请填写三字母代码，如 USD 或 EUR。</translation>
    </message>
    <message>
        <source>The design has no nodes. Add some, as in &quot;nodes&quot;: [{&quot;count&quot;: 128}].</source>
        <translation>此设计没有节点。请添加，如 &quot;nodes&quot;: [{&quot;count&quot;: 128}]。</translation>
    </message>
    <message>
        <source>The design has no fabric. Add one, as in &quot;fabrics&quot;: [{&quot;speed&quot;: &quot;NDR&quot;}].</source>
        <translation>此设计没有网络。请添加，如 &quot;fabrics&quot;: [{&quot;speed&quot;: &quot;NDR&quot;}]。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged.</source>
        <translation>%1 被截断或已损坏。</translation>
    </message>
    <message>
        <source>The file has no node.</source>
        <translation>文件中没有节点。</translation>
    </message>
    <message>
        <source>%1 is not output of ibnetdiscover or iblinkinfo, and nor is any later line.</source>
        <translation>%1 不是 ibnetdiscover 或 iblinkinfo 的输出，其后各行也都不是。</translation>
    </message>
    <message>
        <source>The file ends before any link. It is probably cut short.</source>
        <translation>文件在列出任何链路之前就已结束，可能被截断。</translation>
    </message>
    <message>
        <source>This is output of %1, after that of %2. Give one of them alone.</source>
        <translation>这是 %1 的输出，接在 %2 的输出之后。请只提供其中一种。</translation>
    </message>
    <message>
        <source>%1 is listed twice. The file may hold two dumps.</source>
        <translation>%1 出现了两次。文件可能包含两份转储。</translation>
    </message>
    <message>
        <source>Two nodes have %1, so links cannot be followed. Use iblinkinfo -l or ibnetdiscover, which give GUIDs.</source>
        <translation>两个节点都有 %1，因此无法追踪链路。请使用 iblinkinfo -l 或 ibnetdiscover，它们会给出 GUID。</translation>
    </message>
    <message>
        <source>The link leads to %1, which the file does not list. It is probably cut short.</source>
        <translation>链路通向 %1，但文件中未列出它。文件可能被截断。</translation>
    </message>
    <message>
        <source>Port %1 is listed twice. The file may hold two dumps.</source>
        <translation>端口 %1 出现了两次。文件可能包含两份转储。</translation>
    </message>
    <message>
        <source>Port %1 of %2 does not list this link back. The file is probably cut short.</source>
        <translation>%2 的端口 %1 没有反向列出此链路。文件可能被截断。</translation>
    </message>
    <message>
        <source>%1 has %2 MB, and a dump may have up to %3.</source>
        <translation>%1 的大小为 %2 MB，而转储的上限为 %3。</translation>
    </message>
    <message>
        <source>Line %1: %2 is not a GUID or a name followed by the plan&apos;s name.</source>
        <translation>第 %1 行：%2 不符合“GUID 或名称，后接规划中的名称”的格式。</translation>
    </message>
    <message>
        <source>Line %1: %2 is already mapped to %3.</source>
        <translation>第 %1 行：%2 已映射到 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 links, and an InfiniBand switch can number up to %3. Make it a director, or use fewer ports.</source>
        <translation>%1 有 %2 条链路，而 InfiniBand 交换机的端口编号最多到 %3。请改为导向器交换机，或减少端口。</translation>
    </message>
    <message>
        <source>The chips of %1 would have over %2 ports with its splitters.</source>
        <translation>使用分支线缆后，%1 的芯片将超过 %2 个端口。</translation>
    </message>
    <message>
        <source>This applies to InfiniBand only, and %1 is Ethernet.</source>
        <translation>此功能仅适用于 InfiniBand，而 %1 是以太网。</translation>
    </message>
    <message>
        <source>the fabric %1</source>
        <translation>网络 %1</translation>
    </message>
    <message>
        <source>every fabric of the design</source>
        <translation>设计中的每个网络</translation>
    </message>
    <message>
        <source>Remove the cable from %1 to %2, port %3. It joins this subnet to %4.</source>
        <translation>拆除从 %1 到 %2 端口 %3 的线缆。它将此子网连到了 %4。</translation>
    </message>
    <message>
        <source>Remove the cable between %1 and %2.</source>
        <translation>拆除 %1 与 %2 之间的线缆。</translation>
    </message>
    <message>
        <source>%1 %2 port %3</source>
        <translation>%1 %2 端口 %3</translation>
    </message>
    <message>
        <source>Reseat or replace the cable between %1 and %2: it runs at %3, not %4.</source>
        <translation>重新插拔或更换 %1 与 %2 之间的线缆：其速率为 %3，而非 %4。</translation>
    </message>
    <message>
        <source>At %1 %2, move the end in port %3 to port %4.</source>
        <translation>在 %1 %2 上，将端口 %3 中的一端移到端口 %4。</translation>
    </message>
    <message>
        <source>Move the end in %1 to %2.</source>
        <translation>将插在 %1 的一端移到 %2。</translation>
    </message>
    <message>
        <source>%1 Its other end stays in %2.</source>
        <translation>%1 另一端仍留在 %2。</translation>
    </message>
    <message>
        <source>Patch %1 to %2, through the trunk %3.</source>
        <translation>经主干光缆 %3 将 %1 跳接到 %2。</translation>
    </message>
    <message>
        <source>Connect %1 to %2, with %3.</source>
        <translation>用 %3 连接 %1 与 %2。</translation>
    </message>
    <message>
        <source>The link within the director from %1 to %2 is down.</source>
        <translation>导向器交换机内部从 %1 到 %2 的链路已断开。</translation>
    </message>
    <message>
        <source>Miswired</source>
        <translation>接错</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>多余</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>降速</translation>
    </message>
    <message>
        <source>%1: %2 more classes have better ratios. The workbook lists all.</source>
        <translation>%1：另有 %2 类的比例更优。工作簿中列有全部类别。</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 end to end (exact).</source>
        <translation>端到端 %1（精确值）。</translation>
    </message>
    <message>
        <source>%1 end to end (exact). The thinnest tier: %2.</source>
        <translation>端到端 %1（精确值）。最窄的一层：%2。</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Links down</source>
        <translation>下行链路</translation>
    </message>
    <message>
        <source>Links up</source>
        <translation>上行链路</translation>
    </message>
    <message>
        <source>By ports</source>
        <translation>按端口</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下行</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上行</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>The leaves are not oversubscribed, but the tier above them is. A datasheet&apos;s 1:1 at the leaf hides this.</source>
        <translation>叶交换机无收敛，但其上一层有收敛。数据表中叶交换机的 1:1 掩盖了这一点。</translation>
    </message>
    <message>
        <source>In a node</source>
        <translation>节点内</translation>
    </message>
    <message>
        <source>From the accelerators&apos; own interconnect it is %1: traffic that leaves a node has that much less.</source>
        <translation>从加速器自身的互连算起为 %1：离开节点的流量，带宽按此比例减少。</translation>
    </message>
    <message>
        <source>The switches are those of one of %1 planes or unjoined rails. All together take in %2 and carry %3 up from their first tier.</source>
        <translation>所列交换机属于 %1 个平面或未互连轨道中的一个。全部合计接入 %2，并从第一层向上承载 %3。</translation>
    </message>
    <message>
        <source>Rebuild at %1</source>
        <translation>按 %1 重建</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Uplinks of the fullest switch</source>
        <translation>最满交换机的上行链路</translation>
    </message>
    <message>
        <source>An endpoint&apos;s share</source>
        <translation>每端点份额</translation>
    </message>
    <message>
        <source>Usable at %1</source>
        <translation>利用率 %1 时可用</translation>
    </message>
    <message>
        <source>To reach %1</source>
        <translation>要达到 %1</translation>
    </message>
    <message>
        <source>met</source>
        <translation>已达到</translation>
    </message>
    <message>
        <source>%1 more {1:link|links}</source>
        <translation>还需 %1 条链路</translation>
    </message>
    <message>
        <source>%1 more; %2 {2:port is|ports are} free</source>
        <translation>还需 %1 条；有 %2 个空闲端口</translation>
    </message>
    <message>
        <source>%1 more, but %2 {2:port is|ports are} free</source>
        <translation>还需 %1 条，但空闲端口为 %2 个</translation>
    </message>
    <message>
        <source>What %1 suits</source>
        <translation>%1 适合的场景</translation>
    </message>
    <message>
        <source>wants %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>These are rules of thumb. Give the fabric a workload, and a finding says when it does not suit.</source>
        <translation>这些是经验法则。为网络指定工作负载后，若不适合，检查结果会予以提示。</translation>
    </message>
    <message>
        <source>%1 by bandwidth</source>
        <translation>按带宽计为 %1</translation>
    </message>
    <message>
        <source>Capacity down</source>
        <translation>下行容量</translation>
    </message>
    <message>
        <source>Capacity up</source>
        <translation>上行容量</translation>
    </message>
    <message>
        <source>An endpoint&apos;s share of it</source>
        <translation>其中每端点份额</translation>
    </message>
    <message>
        <source>Uplinks to add for %1</source>
        <translation>达到 %1 需增加的上行链路</translation>
    </message>
    <message>
        <source>All figures are exact, over all planes, and without the failed uplinks.</source>
        <translation>所有数值均为精确值，涵盖所有平面，不含故障的上行链路。</translation>
    </message>
    <message>
        <source>What a thinner fabric saves, and what it loses</source>
        <translation>精简网络的节省与损失</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>实际构建</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>总成本</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>If a spine dies</source>
        <translation>一台脊交换机故障时</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>损失时间</translation>
    </message>
    <message>
        <source>That is worth</source>
        <translation>折合金额</translation>
    </message>
    <message>
        <source>Pays below</source>
        <translation>低于此值划算</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>此设计</translation>
    </message>
    <message>
        <source>%1 fat-tree</source>
        <translation>%1 胖树</translation>
    </message>
    <message>
        <source>always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Gb/s each</source>
        <translation>每条 Gb/s</translation>
    </message>
    <message>
        <source>Down (Gb/s)</source>
        <translation>下行（Gb/s）</translation>
    </message>
    <message>
        <source>Up (Gb/s)</source>
        <translation>上行（Gb/s）</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>规划值</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1，第 %2 个，共 %3 个</translation>
    </message>
    <message>
        <source>A single switch has no uplinks, and so no ratio.</source>
        <translation>单台交换机没有上行链路，因此没有比例。</translation>
    </message>
    <message>
        <source>Each row is one switch or group of its class. Before substituting a part, enter its links in the blue cells and compare the ratio with the plan&apos;s.</source>
        <translation>每行代表该类中的一台交换机或一个组。替换部件前，请在蓝色单元格中输入其链路，并将比例与规划值比较。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>长度（m）</translation>
    </message>
    <message>
        <source>To order</source>
        <translation>订购数量</translation>
    </message>
    <message>
        <source>List price</source>
        <translation>列表价</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>折扣</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Price basis</source>
        <translation>价格依据</translation>
    </message>
    <message>
        <source>The part&apos;s code is</source>
        <translation>部件代码性质</translation>
    </message>
    <message>
        <source>Where to buy</source>
        <translation>购买渠道</translation>
    </message>
    <message>
        <source>Total, %1</source>
        <translation>总计（%1）</translation>
    </message>
    <message>
        <source>Subtotal: %1</source>
        <translation>小计：%1</translation>
    </message>
    <message>
        <source>Subtotal: fabric %1</source>
        <translation>小计：网络 %1</translation>
    </message>
    <message>
        <source>Subtotal: racks and services</source>
        <translation>小计：机柜和服务</translation>
    </message>
    <message>
        <source>Placeholder %1</source>
        <translation>占位价格 %1</translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>已报价</translation>
    </message>
    <message>
        <source>In the link&apos;s price</source>
        <translation>含在链路价格中</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>统一价</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>The two bills are the same.</source>
        <translation>两份物料清单相同。</translation>
    </message>
    <message>
        <source>The total goes from %1 to %2: %3. What is removed is counted at its full price.</source>
        <translation>总价从 %1 变为 %2：%3。移除的部件按全价计。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>两端</translation>
    </message>
    <message>
        <source>%1  becomes  %2</source>
        <translation>%1  变为  %2</translation>
    </message>
    <message>
        <source>%1 more are not shown here. The change order&apos;s workbook lists them all.</source>
        <translation>另有 %1 项未在此显示。变更单的工作簿中列有全部内容。</translation>
    </message>
    <message>
        <source>Keep %1 {1:cable|cables}, remove %2, move %3 and add %4.</source>
        <translation>保留 %1 根线缆，拆除 %2 根，移动 %3 根，新增 %4 根。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Price before</source>
        <translation>变更前价格</translation>
    </message>
    <message>
        <source>Price after</source>
        <translation>变更后价格</translation>
    </message>
    <message>
        <source>Quantities include spares.</source>
        <translation>数量含备件。</translation>
    </message>
    <message>
        <source>What is removed is counted at its full price.</source>
        <translation>移除的部件按全价计。</translation>
    </message>
    <message>
        <source>Some prices are placeholders, dated %1. They are not a quote.</source>
        <translation>部分价格为占位价格，日期为 %1，不构成报价。</translation>
    </message>
    <message>
        <source>End A before</source>
        <translation>变更前 A 端</translation>
    </message>
    <message>
        <source>End B before</source>
        <translation>变更前 B 端</translation>
    </message>
    <message>
        <source>End A after</source>
        <translation>变更后 A 端</translation>
    </message>
    <message>
        <source>End B after</source>
        <translation>变更后 B 端</translation>
    </message>
    <message>
        <source>Change order: %1</source>
        <translation>变更单：%1</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>采购</translation>
    </message>
    <message>
        <source>Bought later</source>
        <translation>后期采购</translation>
    </message>
    <message>
        <source>Running cost</source>
        <translation>运行成本</translation>
    </message>
    <message>
        <source>Energy a year</source>
        <translation>年能耗</translation>
    </message>
    <message>
        <source>Purchase and %1 {1:year|years}</source>
        <translation>采购加 %1 年运行</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Rails and planes</source>
        <translation>轨道和平面</translation>
    </message>
    <message>
        <source>No rails, %2 {2:plane|planes}</source>
        <translation>无轨道，%2 个平面</translation>
    </message>
    <message>
        <source>%1 unjoined rails, %2 {2:plane|planes}</source>
        <translation>%1 条未互连轨道，%2 个平面</translation>
    </message>
    <message>
        <source>%1 rails, %2 {2:plane|planes}</source>
        <translation>%1 条轨道，%2 个平面</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>In short</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>性能</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Throughput is a ceiling from link loads. %1</source>
        <translation>吞吐量是根据链路负载得出的上限。%1</translation>
    </message>
    <message>
        <source>Uniform traffic flatters every family but the fat-tree. The bisection shows the difference.</source>
        <translation>除胖树外，均匀流量会使各类拓扑的性能被高估。对分带宽可体现差异。</translation>
    </message>
    <message>
        <source>Costs and counts are today&apos;s, and performance is that of the final size.</source>
        <translation>成本和数量按当前规模计，性能按最终规模计。</translation>
    </message>
    <message>
        <source>Unjoined rails are rated within one rail. Traffic between rails must cross a node.</source>
        <translation>未互连轨道按单条轨道内部评估。轨道之间的流量必须经过节点。</translation>
    </message>
    <message>
        <source>Options compared</source>
        <translation>方案对比</translation>
    </message>
    <message>
        <source>* The options differ. Changes are against the first.</source>
        <translation>* 各方案存在差异。变化以第一个方案为基准。</translation>
    </message>
    <message>
        <source>Nothing is bought later: no node group has a final size.</source>
        <translation>无需后期采购：没有节点组设置了最终规模。</translation>
    </message>
    <message>
        <source>No link moves: no node group has a final size.</source>
        <translation>无需移动链路：没有节点组设置了最终规模。</translation>
    </message>
    <message>
        <source>The export could not be written.</source>
        <translation>无法写入导出内容。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 条 %2</translation>
    </message>
    <message>
        <source>Links: %1.</source>
        <translation>链路：%1。</translation>
    </message>
    <message>
        <source>Tiers are inferred: a leaf has hosts, and any other switch is one above its nearest leaf.</source>
        <translation>层级由推断得出：接有主机的是叶交换机，其他交换机比离它最近的叶交换机高一层。</translation>
    </message>
    <message>
        <source>%1 {1:link joins|links join} switches of one tier, and {1:counts|count} as up at both ends.</source>
        <translation>%1 条链路连接同层交换机，两端均计为上行。</translation>
    </message>
    <message>
        <source>%1 {1:host is|hosts are} on a switch above the leaves.</source>
        <translation>%1 台主机接在叶交换机之上的交换机上。</translation>
    </message>
    <message>
        <source>%1 aggregation {1:node is|nodes are} within switches, and not counted as hosts.</source>
        <translation>%1 个聚合节点位于交换机内部，不计为主机。</translation>
    </message>
    <message>
        <source>%1 {1:cable leads|cables lead} from a switch back to itself.</source>
        <translation>%1 根线缆从交换机连回其自身。</translation>
    </message>
    <message>
        <source>%1 other {1:line was|lines were} skipped, such as the tool&apos;s own messages.</source>
        <translation>已跳过其他 %1 行，如工具自身的消息。</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Paths cannot be measured: the switches have no hosts, or are not all joined.</source>
        <translation>无法测量路径：交换机未接主机，或未全部连通。</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1 至 %2，平均 %3</translation>
    </message>
    <message>
        <source>Most hops</source>
        <translation>最大跳数</translation>
    </message>
    <message>
        <source>Mean hops</source>
        <translation>平均跳数</translation>
    </message>
    <message>
        <source>Links to other switches</source>
        <translation>到其他交换机的链路</translation>
    </message>
    <message>
        <source>Shortest routes</source>
        <translation>最短路由</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>对分带宽</translation>
    </message>
    <message>
        <source>%1 {1:link|links}</source>
        <translation>%1 条链路</translation>
    </message>
    <message>
        <source>%1 more are not shown here. Save the list to see them all.</source>
        <translation>另有 %1 项未在此显示。保存列表可查看全部。</translation>
    </message>
    <message>
        <source>%1 {1:switch|switches} in %2 {2:tier|tiers}, %3 host {3:port|ports} and %4 {4:link|links}, from %5</source>
        <translation>%1 台交换机，分 %2 层，%3 个主机端口，%4 条链路，来自 %5</translation>
    </message>
    <message>
        <source>%1 is wired as planned</source>
        <translation>%1 的布线与规划一致</translation>
    </message>
    <message>
        <source>%1 differs from the plan</source>
        <translation>%1 与规划不一致</translation>
    </message>
    <message>
        <source>%1 of %2 planned {2:link|links} {1:is|are} right.</source>
        <translation>规划的 %2 条链路中有 %1 条正确。</translation>
    </message>
    <message>
        <source>%1 %2 cannot be checked until the nodes below are matched.</source>
        <translation>%1 另有 %2 条须待下列节点匹配后才能检查。</translation>
    </message>
    <message>
        <source>Found, but not matched</source>
        <translation>已发现，但未匹配</translation>
    </message>
    <message>
        <source>No planned device has the name, or several nodes claim it. A name map can say which is which.</source>
        <translation>规划中没有此名称的设备，或有多个节点使用此名称。可用名称映射指明对应关系。</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Planned, but not found</source>
        <translation>已规划，但未发现</translation>
    </message>
    <message>
        <source>it has no way to write a backslash.</source>
        <translation>它无法表示反斜杠。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Traffic: %1. Routing: %2.</source>
        <translation>流量：%1。路由：%2。</translation>
    </message>
    <message>
        <source>%1-port director</source>
        <translation>%1 端口导向器交换机</translation>
    </message>
    <message>
        <source>%1-port</source>
        <translation>%1 端口</translation>
    </message>
    <message>
        <source>%1-port, unmanaged</source>
        <translation>%1 端口，非管理型</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 上联 %2</translation>
    </message>
    <message>
        <source>%1, hosts at %2</source>
        <translation>%1，主机速率 %2</translation>
    </message>
    <message>
        <source>Workbook (XLSX)</source>
        <translation>工作簿（XLSX）</translation>
    </message>
    <message>
        <source>Bill of materials (CSV)</source>
        <translation>物料清单（CSV）</translation>
    </message>
    <message>
        <source>Devices (CSV)</source>
        <translation>设备（CSV）</translation>
    </message>
    <message>
        <source>Links (CSV)</source>
        <translation>链路（CSV）</translation>
    </message>
    <message>
        <source>Racks (CSV)</source>
        <translation>机柜（CSV）</translation>
    </message>
    <message>
        <source>What is bought later (CSV)</source>
        <translation>后期采购项（CSV）</translation>
    </message>
    <message>
        <source>Links that growth moves (CSV)</source>
        <translation>扩容时移动的链路（CSV）</translation>
    </message>
    <message>
        <source>Blank price list (XLSX)</source>
        <translation>空白价格表（XLSX）</translation>
    </message>
    <message>
        <source>Blank price list (CSV)</source>
        <translation>空白价格表（CSV）</translation>
    </message>
    <message>
        <source>Point to point, pull list and port maps (XLSX)</source>
        <translation>点对点连接、布线清单和端口映射（XLSX）</translation>
    </message>
    <message>
        <source>Cable labels (CSV)</source>
        <translation>线缆标签（CSV）</translation>
    </message>
    <message>
        <source>OpenSM and ibsim (folder)</source>
        <translation>OpenSM 和 ibsim（文件夹）</translation>
    </message>
    <message>
        <source>Slurm (topology.conf)</source>
        <translation>Slurm（topology.conf）</translation>
    </message>
    <message>
        <source>NetBox (folder)</source>
        <translation>NetBox（文件夹）</translation>
    </message>
    <message>
        <source>NVIDIA cable validation (XLSX)</source>
        <translation>NVIDIA 线缆验证（XLSX）</translation>
    </message>
    <message>
        <source>Cumulus PTM, NVIDIA Air and Graphviz (DOT)</source>
        <translation>Cumulus PTM、NVIDIA Air 和 Graphviz（DOT）</translation>
    </message>
    <message>
        <source>Point to point</source>
        <translation>点对点连接</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>%1 hall</source>
        <translation>%1 端机房</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 端列</translation>
    </message>
    <message>
        <source>%1 rack</source>
        <translation>%1 端机柜</translation>
    </message>
    <message>
        <source>%1 unit</source>
        <translation>%1 端 U 位</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>%1 端设备</translation>
    </message>
    <message>
        <source>%1 port</source>
        <translation>%1 端端口</translation>
    </message>
    <message>
        <source>%1 cage</source>
        <translation>%1 端笼位</translation>
    </message>
    <message>
        <source>%1 optic</source>
        <translation>%1 端光器件</translation>
    </message>
    <message>
        <source>%1 cord</source>
        <translation>%1 端跳线</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>经由</translation>
    </message>
    <message>
        <source>Routed (m)</source>
        <translation>走线长度（m）</translation>
    </message>
    <message>
        <source>Ordered (m)</source>
        <translation>订购长度（m）</translation>
    </message>
    <message>
        <source>Signed off</source>
        <translation>签字确认</translation>
    </message>
    <message>
        <source>Pull list</source>
        <translation>布线清单</translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation>已布放</translation>
    </message>
    <message>
        <source>Port maps</source>
        <translation>端口映射</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>连接到</translation>
    </message>
    <message>
        <source>Its port</source>
        <translation>对端端口</translation>
    </message>
    <message>
        <source>Its place</source>
        <translation>对端位置</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>%1 cannot take the name %2: %3 Change the name or its pattern.</source>
        <translation>%1 无法使用名称 %2：%3 请更改名称或其命名模式。</translation>
    </message>
    <message>
        <source>it takes up to %1 characters, and a CSV file cannot safely start one with =, +, - or @.</source>
        <translation>它最多接受 %1 个字符，且在 CSV 文件中以 =、+、- 或 @ 开头并不安全。</translation>
    </message>
    <message>
        <source>it takes up to 63 bytes, without quotes, #, @ or =.</source>
        <translation>它最多接受 63 个字节，且不能含引号、#、@ 或 =。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made, or two subnets would share it. Rename a fabric.</source>
        <translation>无法创建文件夹 %1，或两个子网将共用该文件夹。请重命名其中一个网络。</translation>
    </message>
    <message>
        <source>%1 (kW)</source>
        <translation>%1（kW）</translation>
    </message>
    <message>
        <source>%1 (Gb/s)</source>
        <translation>%1（Gb/s）</translation>
    </message>
    <message>
        <source>%1 (ns)</source>
        <translation>%1（ns）</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Rows in bold differ between the options. The other sheets are of the option &quot;%1&quot;.</source>
        <translation>加粗的行在各方案间存在差异。其他工作表对应方案“%1”。</translation>
    </message>
    <message>
        <source>%1 cannot be built: %2</source>
        <translation>无法构建 %1：%2</translation>
    </message>
    <message>
        <source>%1 to more than 10¹⁵</source>
        <translation>%1 至 10¹⁵ 以上</translation>
    </message>
    <message>
        <source>%1 to %2; mean %3</source>
        <translation>%1 至 %2；平均 %3</translation>
    </message>
    <message>
        <source>%1 {1:link|links}, %2</source>
        <translation>%1 条链路，%2</translation>
    </message>
    <message>
        <source>Paths stay within one of the %1 planes or unjoined rails.</source>
        <translation>路径仅限于 %1 个平面或未互连轨道中的一个。</translation>
    </message>
    <message>
        <source>global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>local</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Diameter, in hops</source>
        <translation>直径（跳数）</translation>
    </message>
    <message>
        <source>Shortest routes a pair</source>
        <translation>每对最短路由数</translation>
    </message>
    <message>
        <source>Bisection, one way</source>
        <translation>对分带宽（单向）</translation>
    </message>
    <message>
        <source>At this size, the estimates are from a sample of the switches.</source>
        <translation>在此规模下，估算值来自对交换机的抽样。</translation>
    </message>
    <message>
        <source>This shape has no closed form. The bisection is the thinnest cut that METIS found, and a thinner one may exist.</source>
        <translation>此形态没有解析解。对分带宽取自 METIS 找到的最窄割，可能还存在更窄的割。</translation>
    </message>
    <message>
        <source>Routes between groups, by shape</source>
        <translation>组间路由（按形态）</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>跳数</translation>
    </message>
    <message>
        <source>Routes a pair</source>
        <translation>每对路由数</translation>
    </message>
    <message>
        <source>Exact means over the switches with hosts, from the first group to all others.</source>
        <translation>从第一组到其他各组，对接有主机的交换机求得的精确平均值。</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>直达</translation>
    </message>
    <message>
        <source>detour</source>
        <translation>绕行</translation>
    </message>
    <message>
        <source>Unloaded latency of %1</source>
        <translation>%1 的空载时延</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>交换方式</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>An estimate from the ordered cable lengths, %1 ns a switch and %2 ns of error correction a link, without the adapters.</source>
        <translation>根据订购的线缆长度估算，每台交换机计 %1 ns，每条链路的纠错计 %2 ns，不含网卡。</translation>
    </message>
    <message>
        <source>At this size it is taken to a sample of the switches.</source>
        <translation>在此规模下，仅计算到部分抽样交换机。</translation>
    </message>
    <message>
        <source>%1 of line rate (%2)</source>
        <translation>线速的 %1（%2）</translation>
    </message>
    <message>
        <source>Each endpoint</source>
        <translation>每个端点</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>%1, for any routing</source>
        <translation>%1，适用于任何路由</translation>
    </message>
    <message>
        <source>the busiest link is asked for %1</source>
        <translation>最繁忙的链路需承载 %1</translation>
    </message>
    <message>
        <source>Bottlenecks</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>The slowest flow sets this figure, in one draw of the hashes with %1 {1:flow|flows} a host.</source>
        <translation>此数值由最慢的流决定，基于每台主机 %1 条流的一次哈希抽样。</translation>
    </message>
    <message>
        <source>At this size only a sample of the destinations is routed, so the busiest link may be missed.</source>
        <translation>在此规模下，仅对抽样的目的地计算路由，因此可能漏掉最繁忙的链路。</translation>
    </message>
    <message>
        <source>%1 {1:rank|ranks} on %2 {2:node|nodes}</source>
        <translation>%2 个节点上的 %1 个 rank</translation>
    </message>
    <message>
        <source>Share of port rate</source>
        <translation>占端口速率比例</translation>
    </message>
    <message>
        <source>Time for 1 MiB</source>
        <translation>1 MiB 耗时</translation>
    </message>
    <message>
        <source>Time for 1 GiB</source>
        <translation>1 GiB 耗时</translation>
    </message>
    <message>
        <source>Bus bandwidth at 16 GiB</source>
        <translation>16 GiB 时的总线带宽</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>Estimates, with each collective&apos;s own traffic routed over the wiring. They are close from 1 GiB up, and too hopeful below.</source>
        <translation>均为估算值，按各集合通信自身的流量在实际布线上路由得出。1 GiB 及以上较为接近，低于此值则偏乐观。</translation>
    </message>
    <message>
        <source>plane %1</source>
        <translation>平面 %1</translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation>%1 条链路</translation>
    </message>
    <message>
        <source>After the failure</source>
        <translation>故障后</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>故障项：%1。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Ports cut off</source>
        <translation>断连端口</translation>
    </message>
    <message>
        <source>Nodes cut off</source>
        <translation>断连节点</translation>
    </message>
    <message>
        <source>Bisection: %1. Throughput: %2, and of those that are not cut off.</source>
        <translation>对分带宽：%1。吞吐量：%2，且仅计未断连的部分。</translation>
    </message>
    <message>
        <source>The worst single failures</source>
        <translation>最严重的单一故障</translation>
    </message>
    <message>
        <source>Of each kind</source>
        <translation>各类中最严重者</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>断连</translation>
    </message>
    <message>
        <source>What is left of a uniform throughput of %1, on one plane. Exact: every switch and bundle was tried.</source>
        <translation>单个平面上，均匀吞吐量 %1 的剩余部分。精确值：已尝试每台交换机和每个链路束。</translation>
    </message>
    <message>
        <source>What is left of a uniform throughput of %1, on one plane. An estimate: the busiest of each kind were tried.</source>
        <translation>单个平面上，均匀吞吐量 %1 的剩余部分。估算值：仅尝试了各类中最繁忙的。</translation>
    </message>
    <message>
        <source>Single points of failure</source>
        <translation>单点故障</translation>
    </message>
    <message>
        <source>Splitting the fabric, with up to %2 {2:endpoint|endpoints} of other switches: %1.</source>
        <translation>会使网络分裂，最多波及其他交换机的 %2 个端点：%1。</translation>
    </message>
    <message>
        <source>The only link for up to %2 {2:endpoint|endpoints}: %1.</source>
        <translation>最多 %2 个端点的唯一链路：%1。</translation>
    </message>
    <message>
        <source>The only switch of up to %2 {2:node|nodes}: %1.</source>
        <translation>最多 %2 个节点的唯一交换机：%1。</translation>
    </message>
    <message>
        <source>%1 {1:node hangs|nodes hang} on a single link.</source>
        <translation>%1 个节点仅靠一条链路连接。</translation>
    </message>
    <message>
        <source>None: no one switch or link cuts a node off.</source>
        <translation>无：任何单台交换机或单条链路故障都不会使节点断连。</translation>
    </message>
    <message>
        <source>Throughput as links fail (estimate)</source>
        <translation>链路故障时的吞吐量（估算）</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Total %1, or %2 an endpoint.</source>
        <translation>总计 %1，即每端点 %2。</translation>
    </message>
    <message>
        <source>Row %1 has several columns that could be the price: %2 and %3. Choose the price column.</source>
        <translation>第 %1 行有多列可能是价格：%2 和 %3。请选择价格列。</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>列表为空。</translation>
    </message>
    <message>
        <source>No row heads both a column of parts and one of prices, as &quot;part&quot; and &quot;unit_price&quot; would. Choose the two columns. Row %1 has %2.</source>
        <translation>没有一行同时含有部件列和价格列的标题（如“part”和“unit_price”）。请选择这两列。第 %1 行含有 %2。</translation>
    </message>
    <message>
        <source>The prices are those under %1. Not used: %2.</source>
        <translation>价格取自 %1 列。未使用：%2。</translation>
    </message>
    <message>
        <source>It has no price.</source>
        <translation>没有价格。</translation>
    </message>
    <message>
        <source>%1 is not a price.</source>
        <translation>%1 不是价格。</translation>
    </message>
    <message>
        <source>The price is in %1, but the list is in %2.</source>
        <translation>该价格以 %1 计，但价格表以 %2 计。</translation>
    </message>
    <message>
        <source>The part is given twice: %1 here, and %2 in %3.</source>
        <translation>该部件出现了两次：此处为 %1，%3 中为 %2。</translation>
    </message>
    <message>
        <source>The part is given again in %1.</source>
        <translation>该部件在 %1 中再次出现。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>row %1 of %2</source>
        <translation>%2 的第 %1 行</translation>
    </message>
    <message>
        <source>%1 matched on the bill, %2 elsewhere in the catalog, %3 unmatched, %4 refused; %5 {5:part|parts} still at a placeholder price.</source>
        <translation>%1 项与物料清单匹配，%2 项与目录中其他部件匹配，%3 项未匹配，%4 项被拒绝；仍有 %5 个部件使用占位价格。</translation>
    </message>
    <message>
        <source>The list is in %1 and the quote in %2, and there is no rate between them. Change the quote&apos;s currency first.</source>
        <translation>价格表以 %1 计，报价以 %2 计，两者之间没有汇率。请先更改报价货币。</translation>
    </message>
    <message>
        <source>The price %1 is negative.</source>
        <translation>价格 %1 为负数。</translation>
    </message>
    <message>
        <source>The formula %1 has no stored result. Open the list in a spreadsheet and save it again.</source>
        <translation>公式 %1 没有已保存的结果。请用电子表格软件打开价格表并重新保存。</translation>
    </message>
    <message>
        <source>The price %1 is ambiguous: it could be %2 or %3. Write it with two decimals.</source>
        <translation>价格 %1 有歧义：可能是 %2，也可能是 %3。请写成两位小数。</translation>
    </message>
    <message>
        <source>The row does not fit its columns, so a comma may have cut the price %1. Put it in quotes.</source>
        <translation>此行与各列不对应，价格 %1 可能被逗号截断。请为其加上引号。</translation>
    </message>
    <message>
        <source>The row has more cells than the others, so a comma may have moved the price. Put text that has a comma in quotes.</source>
        <translation>此行的单元格比其他行多，价格可能因逗号而错位。请为含逗号的文本加上引号。</translation>
    </message>
    <message>
        <source>The price is for %1 pieces, which is no number of them.</source>
        <translation>该价格对应 %1 件，但这不是有效的件数。</translation>
    </message>
    <message>
        <source>The list&apos;s price is for %1 pieces.</source>
        <translation>价格表中的价格为 %1 件的价格。</translation>
    </message>
    <message>
        <source>The price %1 is over the limit of %2.</source>
        <translation>价格 %1 超过上限 %2。</translation>
    </message>
    <message>
        <source>Rounded to the cent.</source>
        <translation>已四舍五入到分。</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>安装数量</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>小计</translation>
    </message>
    <message>
        <source>† The order code is second-hand. Have the seller confirm it.</source>
        <translation>† 该订货号来自间接渠道，请向卖方确认。</translation>
    </message>
    <message>
        <source>Bought later: %1</source>
        <translation>后期采购：%1</translation>
    </message>
    <message>
        <source>Fabric: %1</source>
        <translation>网络：%1</translation>
    </message>
    <message>
        <source>Racks and services</source>
        <translation>机柜和服务</translation>
    </message>
    <message>
        <source>Total, later</source>
        <translation>后期总计</translation>
    </message>
    <message>
        <source>* A placeholder price, dated %1. It is not a quote.</source>
        <translation>* 占位价格，日期为 %1，不构成报价。</translation>
    </message>
    <message>
        <source>Ratios: %1</source>
        <translation>比例：%1</translation>
    </message>
    <message>
        <source>%1 from end to end, in the first of its %2 networks.</source>
        <translation>在其 %2 个网络的第一个中，端到端为 %1。</translation>
    </message>
    <message>
        <source>%1 from end to end.</source>
        <translation>端到端为 %1。</translation>
    </message>
    <message>
        <source>A substituted part must keep these capacities, or the ratio changes.</source>
        <translation>替换的部件必须保持这些容量，否则比例会改变。</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Cables rise %1 to an overhead tray, rows are %2 apart, and each route is multiplied by %3 for slack. The next length on sale is ordered. Measure the room before ordering.</source>
        <translation>线缆上行 %1 至顶部桥架，列间距为 %2，每条走线乘以 %3 作为余量。按向上最接近的在售长度订购。订购前请实测机房。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Every port is wired and every cable routed. Quantities are counted from that wiring.</source>
        <translation>每个端口均已连线，每根线缆均已规划走线。数量据此统计。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Switches draw their typical power, with their optics added. Cooling and power distribution are not planned.</source>
        <translation>交换机按典型功耗计，另加其光器件。制冷和配电不在规划范围内。</translation>
    </message>
    <message>
        <source>Open points</source>
        <translation>待定事项</translation>
    </message>
    <message>
        <source>Before ordering</source>
        <translation>订购前</translation>
    </message>
    <message>
        <source>Adapters and PCIe</source>
        <translation>网卡和 PCIe</translation>
    </message>
    <message>
        <source>Each %1 port carries %2 Gb/s, which takes PCIe %3 or its equal. Confirm the slots, the connectors and each adapter&apos;s place beside its accelerator.</source>
        <translation>每个 %1 端口承载 %2 Gb/s，需要 PCIe %3 或同等规格。请确认插槽、连接器，以及每块网卡是否邻近其加速器。</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光器件</translation>
    </message>
    <message>
        <source>Have the makers of the switches and the adapters confirm each cable and module, at its length and with its heat sink. Try a sample of each.</source>
        <translation>请交换机和网卡厂商按实际长度和散热器确认每种线缆和模块。每种均应试用样品。</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>Agree one set of versions for switches, adapters, modules, drivers and the subnet manager.</source>
        <translation>为交换机、网卡、模块、驱动程序和子网管理器商定一套统一的版本。</translation>
    </message>
    <message>
        <source>Agree one set of versions for switches, adapters, modules and drivers, and the settings of PFC and ECN.</source>
        <translation>为交换机、网卡、模块和驱动程序商定一套统一的版本，并商定 PFC 和 ECN 的设置。</translation>
    </message>
    <message>
        <source>Failure tests</source>
        <translation>故障测试</translation>
    </message>
    <message>
        <source>Agree what must keep running when a link, a leaf, a spine or a manager fails, and test each under load.</source>
        <translation>商定链路、叶交换机、脊交换机或管理器故障时哪些业务必须保持运行，并在负载下逐项测试。</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Confirm %1 and %2 in all, the limit of each rack, and room in the trays.</source>
        <translation>确认总计 %1 和 %2、每个机柜的上限以及桥架空间。</translation>
    </message>
    <message>
        <source>To measure at acceptance</source>
        <translation>验收时的测量项</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>布线</translation>
    </message>
    <message>
        <source>All %1 links are up, at full width and speed, and on their planned ports.</source>
        <translation>全部 %1 条链路均已连通，以全宽度、全速率运行，且接在规划的端口上。</translation>
    </message>
    <message>
        <source>Collective step time</source>
        <translation>集合通信单步耗时</translation>
    </message>
    <message>
        <source>All-reduce and all-to-all across the whole cluster, at the workload&apos;s message sizes. Record the slowest step as well as the mean.</source>
        <translation>按工作负载的消息大小，在整个集群上运行 All-reduce 和 All-to-all。除平均值外，还应记录最慢的一步。</translation>
    </message>
    <message>
        <source>GPU idle time</source>
        <translation>GPU 空闲时间</translation>
    </message>
    <message>
        <source>The share of a real job&apos;s step that accelerators wait for the network.</source>
        <translation>实际作业的每一步中，加速器等待网络的时间占比。</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>队列深度</translation>
    </message>
    <message>
        <source>The peak buffer use of each port during collectives and incast.</source>
        <translation>集合通信和 incast 期间各端口的缓冲区占用峰值。</translation>
    </message>
    <message>
        <source>Congestion notices</source>
        <translation>拥塞通知</translation>
    </message>
    <message>
        <source>Transmit waits and FECN marks, by port. They should not gather on a few.</source>
        <translation>按端口统计发送等待和 FECN 标记，不应集中在少数端口。</translation>
    </message>
    <message>
        <source>ECN marks, CNPs and pause frames, by port. They should not gather on a few.</source>
        <translation>按端口统计 ECN 标记、CNP 和暂停帧，不应集中在少数端口。</translation>
    </message>
    <message>
        <source>Path balance</source>
        <translation>路径均衡</translation>
    </message>
    <message>
        <source>The busiest uplink of each leaf against that leaf&apos;s mean.</source>
        <translation>每台叶交换机最繁忙的上行链路与该交换机平均值的对比。</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>有效吞吐量</translation>
    </message>
    <message>
        <source>Total, at placeholder prices</source>
        <translation>总计（按占位价格）</translation>
    </message>
    <message>
        <source>%1 Tb/s</source>
        <translation>%1 Tb/s</translation>
    </message>
    <message>
        <source>%1 Gb/s</source>
        <translation>%1 Gb/s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>Allow %1 single {1:point|points} of failure</source>
        <translation>允许 %1 处单点故障</translation>
    </message>
    <message>
        <source>Raise the budget by %1, to %2</source>
        <translation>将预算提高 %1，至 %2</translation>
    </message>
    <message>
        <source>%1: raise the limit by %2, to %3</source>
        <translation>%1：将上限提高 %2，至 %3</translation>
    </message>
    <message>
        <source>%1: ask for %2 less, %3</source>
        <translation>%1：将要求降低 %2，至 %3</translation>
    </message>
    <message>
        <source>No candidate of the family %1: %2</source>
        <translation>%1 类拓扑没有候选设计：%2</translation>
    </message>
    <message>
        <source>No design of this kind can be built</source>
        <translation>无法构建此类设计</translation>
    </message>
    <message>
        <source>No design meets the limits</source>
        <translation>没有设计满足限制条件</translation>
    </message>
    <message>
        <source>This is enough:</source>
        <translation>只需这样即可：</translation>
    </message>
    <message>
        <source>Any one of these is enough:</source>
        <translation>以下任意一项即可：</translation>
    </message>
    <message>
        <source>Relax</source>
        <translation>放宽</translation>
    </message>
    <message>
        <source>The best of %1 {1:design|designs}</source>
        <translation>%1 个设计中的最优者</translation>
    </message>
    <message>
        <source>Now: %1, %2, %3. %4</source>
        <translation>当前：%1，%2，%3。%4</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>* It has parts that you have not priced, at placeholder prices.</source>
        <translation>* 其中有您尚未定价的部件，按占位价格计。</translation>
    </message>
    <message>
        <source>Prices are placeholders, and not a quote.</source>
        <translation>价格为占位价格，不构成报价。</translation>
    </message>
    <message>
        <source>Uniform traffic flatters every family but the fat-tree. Try a skewed pattern too.</source>
        <translation>除胖树外，均匀流量会使各类拓扑的性能被高估。请同时尝试非均匀流量模式。</translation>
    </message>
    <message>
        <source>Performance is that of the final size.</source>
        <translation>性能按最终规模计。</translation>
    </message>
    <message>
        <source>%1. It has parts that you have not priced</source>
        <translation>%1。其中有您尚未定价的部件</translation>
    </message>
    <message>
        <source>%1. It is outside the limits.</source>
        <translation>%1。它超出了限制条件。</translation>
    </message>
    <message>
        <source>It has no rails, which collectives between accelerators gain from.</source>
        <translation>它没有轨道，而轨道有利于加速器之间的集合通信。</translation>
    </message>
    <message>
        <source>Uniform traffic flatters this family. Try a skewed pattern too.</source>
        <translation>均匀流量会使此类拓扑的性能被高估。请同时尝试非均匀流量模式。</translation>
    </message>
    <message>
        <source>Changes are against the current design.</source>
        <translation>变化以当前设计为基准。</translation>
    </message>
    <message>
        <source>It rests on placeholder prices</source>
        <translation>它基于占位价格</translation>
    </message>
    <message>
        <source>Nothing that the figures show</source>
        <translation>从数据上看没有损失</translation>
    </message>
    <message>
        <source>Ways to save</source>
        <translation>节省途径</translation>
    </message>
    <message>
        <source>No single change that was tried saves a thousandth of the cost.</source>
        <translation>已尝试的单项变更均不能节省千分之一的成本。</translation>
    </message>
    <message>
        <source>Each is one change to the current design, planned whole. The savings do not add up.</source>
        <translation>每项都是对当前设计的单项变更，并经过完整规划。各项节省不可累加。</translation>
    </message>
    <message>
        <source>What is given up</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>A quotation mark in row %1 is never closed.</source>
        <translation>第 %1 行的引号未闭合。</translation>
    </message>
    <message>
        <source>The list has more than the limit of %1 rows.</source>
        <translation>列表超过 %1 行的上限。</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV, without a password.</source>
        <translation>这是旧版 Excel 文件（.xls），或设有密码。请另存为不带密码的 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>it takes up to 64 ASCII letters, digits, hyphens, underscores and dots.</source>
        <translation>它最多接受 64 个字符，限 ASCII 字母、数字、连字符、下划线和点。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Links that move</source>
        <translation>需移动的链路</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The first port later leads to</source>
        <translation>第一个端口后期连接到</translation>
    </message>
    <message>
        <source>The second port later leads to</source>
        <translation>第二个端口后期连接到</translation>
    </message>
    <message>
        <source>There are too many racks for a sheet. Export them as CSV.</source>
        <translation>机柜过多，一张工作表无法容纳。请导出为 CSV。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Units used</source>
        <translation>已用 U 数</translation>
    </message>
    <message>
        <source>Units free</source>
        <translation>空闲 U 数</translation>
    </message>
    <message>
        <source>Power (kW)</source>
        <translation>功耗（kW）</translation>
    </message>
    <message>
        <source>Limit (kW)</source>
        <translation>上限（kW）</translation>
    </message>
    <message>
        <source>Weight (kg)</source>
        <translation>重量（kg）</translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation>%1（后期）</translation>
    </message>
    <message>
        <source>The fabric %2 only, planned with Fabricplan %1</source>
        <translation>仅含网络 %2，使用 Fabricplan %1 规划</translation>
    </message>
    <message>
        <source>Cluster interconnect, planned with Fabricplan %1</source>
        <translation>集群互连，使用 Fabricplan %1 规划</translation>
    </message>
    <message>
        <source>Cost, %1</source>
        <translation>成本（%1）</translation>
    </message>
    <message>
        <source>Endpoints on %1</source>
        <translation>%1 上的端点</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Cost per endpoint</source>
        <translation>每端点成本</translation>
    </message>
    <message>
        <source>Cost by fabric</source>
        <translation>各网络成本</translation>
    </message>
    <message>
        <source>Cannot write a workbook while the C locale has a decimal comma: its numbers would be wrong. Call setlocale(LC_NUMERIC, &quot;C&quot;) first.</source>
        <translation>C 区域设置以逗号作小数点时无法写入工作簿，否则其中的数字会出错。请先调用 setlocale(LC_NUMERIC, &quot;C&quot;)。</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Cannot write %1: the workbook could not be put together in %2. Is that disk full? (%3)</source>
        <translation>无法写入 %1：未能在 %2 中生成工作簿。该磁盘是否已满？（%3）</translation>
    </message>
    <message>
        <source>It came out incomplete.</source>
        <translation>生成的内容不完整。</translation>
    </message>
    <message>
        <source>This is not an XLSX workbook. Save it as .xlsx or CSV.</source>
        <translation>这不是 XLSX 工作簿。请另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet and save it again.</source>
        <translation>工作簿已损坏。请用电子表格软件打开并重新保存。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of %1 MB. Save the price list alone.</source>
        <translation>工作簿解压后超过 %1 MB 的上限。请单独保存价格表。</translation>
    </message>
    <message>
        <source>The nodes of one pod, group or leaf take %1 racks, and a hall holds %2. Use larger halls or smaller groups.</source>
        <translation>一个 Pod、组或叶交换机的节点需占用 %1 个机柜，而一个机房只能容纳 %2 个。请使用更大的机房或更小的组。</translation>
    </message>
    <message>
        <source>One node takes %1, but the rack has %2.</source>
        <translation>一个节点需要 %1，但机柜只有 %2。</translation>
    </message>
    <message>
        <source>One node with its switches and panels takes %1, but the rack has %2. Place the switches at the end of the row, cable the nodes directly, or use a taller rack.</source>
        <translation>一个节点连同其交换机和配线架需要 %1，但机柜只有 %2。请将交换机布置在列末、用线缆直连节点，或使用更高的机柜。</translation>
    </message>
    <message>
        <source>%1 nodes take %2, but the rack has %3. At most %4 fit.</source>
        <translation>%1 个节点需占用 %2，但机柜只有 %3。最多可放 %4 个。</translation>
    </message>
    <message>
        <source>%1 nodes and their network gear take %2, but the rack has %3. At most %4 fit.</source>
        <translation>%1 个节点及其网络设备需占用 %2，但机柜只有 %3。最多可放 %4 个。</translation>
    </message>
    <message>
        <source>Rack %1 has no room for all its patch panels. Use a denser panel or a taller rack, or cable these links directly.</source>
        <translation>机柜 %1 放不下全部配线架。请使用密度更高的配线架或更高的机柜，或将这些链路改为直连。</translation>
    </message>
    <message>
        <source>Use compact sizing</source>
        <translation>使用紧凑配置</translation>
    </message>
    <message>
        <source>The textbook formula takes %1 switches. Compact sizing takes %2 and costs %3 less.</source>
        <translation>按教科书公式需要 %1 台交换机。紧凑配置只需 %2 台，可节省 %3。</translation>
    </message>
    <message>
        <source>Move leaves to the end of the row</source>
        <translation>将叶交换机移至列末</translation>
    </message>
    <message>
        <source>A leaf for each rack leaves ports empty and takes %1 switches. End-of-row placement takes %2 and costs %3 less.</source>
        <translation>每柜一台叶交换机会使端口闲置，共需 %1 台交换机。列末布置只需 %2 台，可节省 %3。</translation>
    </message>
    <message>
        <source>These rings are too short to gain by folding: the longest link is %1 with it and %2 without.</source>
        <translation>这些环太短，折叠没有收益：最长链路折叠时为 %1，不折叠时为 %2。</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>取消折叠</translation>
    </message>
    <message>
        <source>Folding the rings takes the longest link from %1 to %2, and saves %3.</source>
        <translation>将环折叠后，最长链路从 %1 变为 %2，并可节省 %3。</translation>
    </message>
    <message>
        <source>Folding the rings takes the longest link from %1 to %2. Most other links double, so it costs %3 more.</source>
        <translation>将环折叠后，最长链路从 %1 变为 %2。其他链路大多长度加倍，因此成本增加 %3。</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>The switches are joined at %1, and their %2 uplinks stay empty.</source>
        <translation>交换机以 %1 互连，其 %2 上行端口闲置。</translation>
    </message>
    <message>
        <source>Join them at %1</source>
        <translation>以 %1 互连</translation>
    </message>
    <message>
        <source>%1 host ports and those reserved</source>
        <translation>%1 个主机端口及预留端口</translation>
    </message>
    <message>
        <source>%1 host ports on each network</source>
        <translation>每个网络 %1 个主机端口</translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation>%1 台主机</translation>
    </message>
    <message>
        <source>%1 host ports</source>
        <translation>%1 个主机端口</translation>
    </message>
    <message>
        <source>%1 need a second tier; %2 fit on one switch and cost %3 less.</source>
        <translation>%1需要第二层；若减至 %2，一台交换机即可容纳，可节省 %3。</translation>
    </message>
    <message>
        <source>%1 need a third tier; %2 fit in two and cost %3 less.</source>
        <translation>%1需要第三层；若减至 %2，两层即可容纳，可节省 %3。</translation>
    </message>
    <message>
        <source>%1 need %4 tiers; %2 fit in %5 and cost %3 less.</source>
        <translation>%1需要 %4 层；若减至 %2，%5 层即可容纳，可节省 %3。</translation>
    </message>
    <message>
        <source>Use %1 nodes</source>
        <translation>使用 %1 个节点</translation>
    </message>
    <message>
        <source>Use directors as spines (%1 less)</source>
        <translation>用导向器交换机作脊交换机（节省 %1）</translation>
    </message>
    <message>
        <source>%1 {1:node|nodes} fewer</source>
        <translation>减少 %1 个节点</translation>
    </message>
    <message>
        <source>Use %1 {1:node|nodes}</source>
        <translation>使用 %1 个节点</translation>
    </message>
    <message>
        <source>This design keeps the parts and prices that it was saved with. The built-in catalog now differs in %1 {1:entry|entries}.</source>
        <translation>此设计沿用保存时的部件和价格。当前内置目录有 %1 个条目与之不同。</translation>
    </message>
    <message>
        <source>%1: %2 → %3 each</source>
        <translation>%1：单价 %2 → %3</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>The file was edited after it was saved, and its total went from %2 to %3. %4.</source>
        <translation>文件在保存后被编辑过，总价从 %2 变为 %3。%4。</translation>
    </message>
    <message>
        <source>This version plans the design differently from version %1, which saved it. The total went from %2 to %3. %4.</source>
        <translation>当前版本对此设计的规划与保存它的 %1 版不同。总价从 %2 变为 %3。%4。</translation>
    </message>
    <message>
        <source>The design&apos;s parts are those of the built-in catalog.</source>
        <translation>此设计的部件与内置目录一致。</translation>
    </message>
    <message>
        <source>On the bill, %1</source>
        <translation>物料清单中，%1</translation>
    </message>
    <message>
        <source>The total stays %1.</source>
        <translation>总价仍为 %1。</translation>
    </message>
    <message>
        <source>The total goes from %1 to %2.</source>
        <translation>总价从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>%1 The counts are for one of %2 separate networks.</source>
        <translation>%1 所列数量针对 %2 个独立网络中的一个。</translation>
    </message>
    <message>
        <source>%1 They are those of the final size.</source>
        <translation>%1 这些数值按最终规模计。</translation>
    </message>
    <message>
        <source>Host ports</source>
        <translation>主机端口</translation>
    </message>
    <message>
        <source>N, with ports reserved or evened out</source>
        <translation>N，含预留或补齐的端口</translation>
    </message>
    <message>
        <source>Hosts a port</source>
        <translation>每端口主机数</translation>
    </message>
    <message>
        <source>s = port speed / host speed</source>
        <translation>s = 端口速率 / 主机速率</translation>
    </message>
    <message>
        <source>Height and power include the switches that stand in the rack, with optics in every port.</source>
        <translation>高度和功耗包含柜内的交换机，按所有端口插满光器件计。</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>min(by height, by power), in whole switches</source>
        <translation>min(按高度, 按功耗)，按整台交换机取整</translation>
    </message>
    <message>
        <source>min(by height, by power), at least 1</source>
        <translation>min(按高度, 按功耗)，至少为 1</translation>
    </message>
    <message>
        <source>Compute racks</source>
        <translation>计算机柜</translation>
    </message>
    <message>
        <source>⌈nodes / nodes a rack⌉</source>
        <translation>⌈节点数 / 每柜节点数⌉</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>⌈compute racks / racks a row⌉</source>
        <translation>⌈计算机柜数 / 每列机柜数⌉</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>each filled with whole pods or groups</source>
        <translation>每间均放置完整的 Pod 或组</translation>
    </message>
    <message>
        <source>%1 racks, up to %2 each</source>
        <translation>%1 个机柜，每间最多 %2 个</translation>
    </message>
    <message>
        <source>Network racks</source>
        <translation>网络机柜</translation>
    </message>
    <message>
        <source>filled by height and power, near their links</source>
        <translation>按高度和功耗装填，靠近各自的链路</translation>
    </message>
    <message>
        <source>(along + across + 2 × rise) × slack</source>
        <translation>(沿列 + 跨列 + 2 × 上引高度) × 余量系数</translation>
    </message>
    <message>
        <source>as measured</source>
        <translation>按实测值</translation>
    </message>
    <message>
        <source>(height apart + dressing + rack width) × slack</source>
        <translation>(高度差 + 理线 + 机柜宽度) × 余量系数</translation>
    </message>
    <message>
        <source>(height apart + dressing) × slack</source>
        <translation>(高度差 + 理线) × 余量系数</translation>
    </message>
    <message>
        <source>to the circuit switch + from it</source>
        <translation>至光路交换机 + 自光路交换机</translation>
    </message>
    <message>
        <source>cord + %1 + cord</source>
        <translation>跳线 + %1 + 跳线</translation>
    </message>
    <message>
        <source>The longest link of each class</source>
        <translation>各类链路中最长的一条</translation>
    </message>
    <message>
        <source>Every link is measured like this, in metres, and ordered in the next length that is sold.</source>
        <translation>每条链路均按此法计算长度（以米计），并向上取最接近的在售长度订购。</translation>
    </message>
    <message>
        <source>Storage fabric</source>
        <translation>存储网络</translation>
    </message>
    <message>
        <source>In-band management fabric</source>
        <translation>带内管理网络</translation>
    </message>
    <message>
        <source>Out-of-band management fabric</source>
        <translation>带外管理网络</translation>
    </message>
    <message>
        <source>Compute nodes</source>
        <translation>计算节点</translation>
    </message>
    <message>
        <source>Storage nodes</source>
        <translation>存储节点</translation>
    </message>
    <message>
        <source>Login and service nodes</source>
        <translation>登录与服务节点</translation>
    </message>
    <message>
        <source>%1 is bought today only for the subnet manager, since today&apos;s nodes leave no port free.</source>
        <translation>当前节点已占满所有端口，因此当前采购 %1 仅用于接入子网管理器。</translation>
    </message>
    <message>
        <source>At the final size: %1</source>
        <translation>最终规模下：%1</translation>
    </message>
    <message>
        <source>%1 {2:joins|join} today&apos;s groups on ports that later groups will take, and will move as those come. No switch is replaced. Pinning the links a pair leaves those ports empty instead.</source>
        <translation>%1借用留给后续组的端口连接当前各组，待后续组加入时需要改接。无需更换交换机。若固定每对组间的链路数，这些端口将保持空置。</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 个机柜</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 台设备</translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation>链路 %1</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Up to the tray</source>
        <translation>上引至桥架</translation>
    </message>
    <message>
        <source>Along the row</source>
        <translation>沿列</translation>
    </message>
    <message>
        <source>Across rows</source>
        <translation>跨列</translation>
    </message>
    <message>
        <source>Down from the tray</source>
        <translation>自桥架下引</translation>
    </message>
    <message>
        <source>Between the units</source>
        <translation>U 位之间</translation>
    </message>
    <message>
        <source>Through the side</source>
        <translation>侧面穿线</translation>
    </message>
    <message>
        <source>Dressing</source>
        <translation>理线</translation>
    </message>
    <message>
        <source>Patch cord in %1</source>
        <translation>%1 内的跳线</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>至 %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>自 %1</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>富余</translation>
    </message>
    <message>
        <source>Telemetry is required, and only UFM has its own.</source>
        <translation>需要遥测，而只有 UFM 自带此功能。</translation>
    </message>
    <message>
        <source>Above %1 endpoints, faults and congestion are hard to find without its monitoring.</source>
        <translation>端点超过 %1 个时，没有它的监控就很难定位故障和拥塞。</translation>
    </message>
    <message>
        <source>A managed switch can run a fabric of one or two switches by itself.</source>
        <translation>只有一两台交换机的网络，可由一台管理型交换机自行管理。</translation>
    </message>
    <message>
        <source>It is free, and serves well up to %1 endpoints.</source>
        <translation>它免费，且足以管理最多 %1 个端点。</translation>
    </message>
    <message>
        <source>OpenSM, open source</source>
        <translation>OpenSM，开源</translation>
    </message>
    <message>
        <source>UFM licence, a node</source>
        <translation>UFM 许可证，按节点</translation>
    </message>
    <message>
        <source>UFM licence, a port</source>
        <translation>UFM 许可证，按端口</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>No switch here can run the embedded subnet manager, which takes a managed one that has it. OpenSM is planned in its place.</source>
        <translation>此处没有交换机能运行内置子网管理器，它需要带此功能的管理型交换机。已改用 OpenSM 规划。</translation>
    </message>
    <message>
        <source>Use managed switches</source>
        <translation>使用管理型交换机</translation>
    </message>
    <message>
        <source>The embedded subnet manager is advised for at most %1 switches, and this fabric has %2.</source>
        <translation>内置子网管理器建议最多用于 %1 台交换机，而此网络有 %2 台。</translation>
    </message>
    <message>
        <source>The embedded subnet manager is advised for at most %1 switches, and this fabric has %2. The switch&apos;s maker rates it for %3 nodes.</source>
        <translation>内置子网管理器建议最多用于 %1 台交换机，而此网络有 %2 台。交换机厂商标称其可支持 %3 个节点。</translation>
    </message>
    <message>
        <source>The advised subnet manager is %1. %2</source>
        <translation>建议的子网管理器为 %1。%2</translation>
    </message>
    <message>
        <source>Only OpenSM can run on a node. UFM&apos;s appliances stay on the bill.</source>
        <translation>只有 OpenSM 能在节点上运行。UFM 一体机仍保留在物料清单中。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>将其移除</translation>
    </message>
    <message>
        <source>The subnet manager needs %1 switch {1:port|ports} and the nodes leave %2 free, so it is on the bill but not fully cabled.</source>
        <translation>子网管理器需要 %1 个交换机端口，而节点接入后只剩 %2 个，因此它已列入物料清单，但未完全连线。</translation>
    </message>
    <message>
        <source>The nodes take every leaf port, so the subnet manager is on the bill but not cabled. It needs %1 {1:port|ports}.</source>
        <translation>节点占满了叶交换机的所有端口，因此子网管理器已列入物料清单，但未连线。它需要 %1 个端口。</translation>
    </message>
    <message>
        <source>Ethernet has no subnet manager, so %1 is not on the bill.</source>
        <translation>以太网没有子网管理器，因此 %1 未列入物料清单。</translation>
    </message>
    <message>
        <source>One subnet has %1 addresses, and its ports and switch chips need %2. Split it into planes or routed subnets, or use Ethernet.</source>
        <translation>一个子网有 %1 个地址，而其端口和交换芯片需要 %2 个。请拆分为多个平面或经路由互连的子网，或改用以太网。</translation>
    </message>
    <message>
        <source>Not applicable: Ethernet has no subnet manager. Such fabrics are usually run with NetQ or Spectrum-X.</source>
        <translation>不适用：以太网没有子网管理器。此类网络通常用 NetQ 或 Spectrum-X 运维。</translation>
    </message>
    <message>
        <source>%1 is not known here. Known are %2.</source>
        <translation>此处无法识别 %1。可用的有 %2。</translation>
    </message>
    <message>
        <source>%1 is not a number of digits from 1 to 9.</source>
        <translation>%1 不是 1 到 9 之间的位数。</translation>
    </message>
    <message>
        <source>A brace has no partner.</source>
        <translation>花括号不配对。</translation>
    </message>
    <message>
        <source>Untitled design</source>
        <translation>未命名设计</translation>
    </message>
    <message>
        <source>Both %1 and %2 would be named %3. Add to the pattern what tells them apart, from: %4.</source>
        <translation>%1 和 %2 都会被命名为 %3。请在命名模板中加入能区分它们的字段，可选：%4。</translation>
    </message>
    <message>
        <source>Use the usual names</source>
        <translation>使用常规名称</translation>
    </message>
    <message>
        <source>Running numbers would change as the cluster grows. Name cables after their ends.</source>
        <translation>流水号会随集群扩容而变化。请按线缆的两端为其命名。</translation>
    </message>
    <message>
        <source>Planning was cancelled.</source>
        <translation>规划已取消。</translation>
    </message>
    <message>
        <source>The total is too large to add up. Check the prices and the exchange rate.</source>
        <translation>总价过大，无法合计。请检查价格和汇率。</translation>
    </message>
    <message>
        <source>Rack %2 draws %3, over the limit of %4.</source>
        <translation>机柜 %2 的功耗为 %3，超过 %4 的上限。</translation>
    </message>
    <message>
        <source>%1 racks are over their power limit. The worst, %2, draws %3 against %4.</source>
        <translation>%1 个机柜超过功耗上限。最严重的是 %2，功耗为 %3，上限为 %4。</translation>
    </message>
    <message>
        <source>%1 {1:rack is over its|racks are over their} load limit. %2 carries %3 against %4.</source>
        <translation>%1 个机柜超过承重上限。%2 的载重为 %3，上限为 %4。</translation>
    </message>
    <message>
        <source>%1 blocked {1:position lies|positions lie} beyond the %2 {2:row|rows} of %3 slots that the racks take.</source>
        <translation>%1 个禁用位置位于机柜所占的 %2 列（每列 %3 个柜位）之外。</translation>
    </message>
    <message>
        <source>The length from %1 to %2 is not used: the floor has no rack %3.</source>
        <translation>未采用 %1 至 %2 的长度：场地中没有机柜 %3。</translation>
    </message>
    <message>
        <source>The length from %1 to %2 is not used: it takes two racks.</source>
        <translation>未采用 %1 至 %2 的长度：两端须为不同的机柜。</translation>
    </message>
    <message>
        <source>The length from %1 to %2 is given twice. The longer is used.</source>
        <translation>%1 至 %2 的长度给出了两次。已采用较长者。</translation>
    </message>
    <message>
        <source>%1 {1:switch|switches}</source>
        <translation>%1 台交换机</translation>
    </message>
    <message>
        <source>%1 {1:switch has|switches have} no room beside the hosts and {1:stands|stand} in a network rack. Put fewer nodes in a rack, or move the switches.</source>
        <translation>%1 台交换机在主机旁放不下，已放入网络机柜。请减少每柜节点数，或调整交换机位置。</translation>
    </message>
    <message>
        <source>%1 of your prices {1:is for a part that is|are for parts that are} neither on this bill nor in the catalog: %2.</source>
        <translation>您的价格中有 %1 个对应的部件既不在此物料清单中，也不在目录中：%2。</translation>
    </message>
    <message>
        <source>The purchase link for %1 is not used: no part has that code.</source>
        <translation>未采用 %1 的采购链接：没有部件使用该代码。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning for the topology &quot;%2&quot;, and is ignored.</source>
        <translation>“%1”对拓扑“%2”没有意义，已忽略。</translation>
    </message>
    <message>
        <source>The nodes %1 have %2 {2:port|ports}, which cannot be divided evenly among %3 planes. Give them a multiple of %3.</source>
        <translation>节点 %1 有 %2 个端口，无法均分到 %3 个平面。请将端口数设为 %3 的倍数。</translation>
    </message>
    <message>
        <source>%1 rails need %1 ports a node on each plane, but no node has more than %2.</source>
        <translation>%1 条轨道要求每个节点在每个平面上有 %1 个端口，但节点最多只有 %2 个。</translation>
    </message>
    <message>
        <source>A switch has one management port, so only one fabric can be out-of-band.</source>
        <translation>交换机只有一个管理端口，因此只能有一个带外网络。</translation>
    </message>
    <message>
        <source>Management ports are Ethernet, so an out-of-band fabric must be too.</source>
        <translation>管理端口是以太网端口，因此带外网络也必须是以太网。</translation>
    </message>
    <message>
        <source>An out-of-band fabric is a plain fat-tree, with one plane and no rails.</source>
        <translation>带外网络是普通胖树，只有一个平面，没有轨道。</translation>
    </message>
    <message>
        <source>Make it an ordinary fabric</source>
        <translation>改为普通网络</translation>
    </message>
    <message>
        <source>Home them to one leaf</source>
        <translation>改为接入单台叶交换机</translation>
    </message>
    <message>
        <source>The topology &quot;%1&quot; has no pairs of leaves to home the nodes %2 to. Use a fat-tree, or two planes.</source>
        <translation>拓扑“%1”没有成对的叶交换机供节点 %2 双归接入。请使用胖树或两个平面。</translation>
    </message>
    <message>
        <source>The nodes %1 have no two ports on any one fabric, so they cannot be dual-homed.</source>
        <translation>节点 %1 在任一网络上都不足两个端口，因此无法双归接入。</translation>
    </message>
    <message>
        <source>The %1 has no %2 free %3 {2:port|ports} for the fabric %4. It has %5.</source>
        <translation>%1 没有 %2 个空闲的 %3 端口可用于网络 %4。它有 %5。</translation>
    </message>
    <message>
        <source>A generic switch is cabled with one transceiver a port, but the %1 has %2 ports a cage. A vendor&apos;s switch gives a bill that can be ordered.</source>
        <translation>通用交换机按每端口一个光模块布线，但 %1 的每个笼位有 %2 个端口。选用厂商交换机才能得到可下单的物料清单。</translation>
    </message>
    <message>
        <source>Use the %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>The catalog&apos;s %1 is planned, so the ports and kind given for a generic switch are ignored.</source>
        <translation>已按目录中的 %1 规划，因此忽略为通用交换机指定的端口数和类型。</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>将其移除</translation>
    </message>
    <message>
        <source>%1 is not sold with the connector %2, only with %3.</source>
        <translation>%1 没有采用 %2 连接器的在售产品，只有 %3。</translation>
    </message>
    <message>
        <source>Use %1, with hosts at %2</source>
        <translation>使用 %1，主机速率为 %2</translation>
    </message>
    <message>
        <source>The switch %1 has no %2 ports. It runs at %3.</source>
        <translation>交换机 %1 没有 %2 端口。其速率为 %3。</translation>
    </message>
    <message>
        <source>%1 ports do not fill cages of %2, which the other switch has.</source>
        <translation>另一台交换机的每个笼位有 %2 个端口，%1 个端口无法恰好填满笼位。</translation>
    </message>
    <message>
        <source>The switch %1 has ports for hosts and others for uplinks, so it can only be the leaf of a fat-tree.</source>
        <translation>交换机 %1 的端口分为主机端口和上行端口，因此只能用作胖树的叶交换机。</translation>
    </message>
    <message>
        <source>The switch %1 cannot be its own spine. Choose a spine switch.</source>
        <translation>交换机 %1 不能兼作自身的脊交换机。请选择一款脊交换机。</translation>
    </message>
    <message>
        <source>A port of %1 cannot be split into links of %2. Its hosts can run at %3.</source>
        <translation>%1 端口无法拆分为 %2 链路。其主机可用的速率为 %3。</translation>
    </message>
    <message>
        <source>The catalog has no %1 adapter to go with a vendor&apos;s switch. Add one under Parts.</source>
        <translation>目录中没有可搭配厂商交换机的 %1 网卡。请在“部件”中添加。</translation>
    </message>
    <message>
        <source>Global links can pass through circuit switches or through patch panels, but not both.</source>
        <translation>全局链路可以经过光路交换机或配线架，但不能两者都经过。</translation>
    </message>
    <message>
        <source>Leave out the panels</source>
        <translation>不使用配线架</translation>
    </message>
    <message>
        <source>Structured cabling is fibre, which %1 does not use. These links are cabled directly.</source>
        <translation>结构化布线采用光纤，而 %1 不使用光纤。这些链路采用直连。</translation>
    </message>
    <message>
        <source>%1 such panels make %2 mated connections on a link, and a transceiver&apos;s reach allows for %3.</source>
        <translation>%1 个此类配线架会在一条链路上形成 %2 个对接点，而光模块的传输距离只允许 %3 个。</translation>
    </message>
    <message>
        <source>Leave out the cross-connect</source>
        <translation>不使用交叉连接</translation>
    </message>
    <message>
        <source>Use the usual panel</source>
        <translation>使用常规配线架</translation>
    </message>
    <message>
        <source>%1 wide, with %2 for equipment and %3.</source>
        <translation>宽 %1，设备空间 %2，供电 %3。</translation>
    </message>
    <message>
        <source>%1 Liquid cooling takes %2 more, and generic nodes stand %3 abreast.</source>
        <translation>%1 液冷另占 %2，通用节点每层并排放置 %3 个。</translation>
    </message>
    <message>
        <source>%1, %2 and %3.</source>
        <translation>%1、%2、%3。</translation>
    </message>
    <message>
        <source>A whole rack of %2 and %3. Count racks as nodes.</source>
        <translation>整机柜，功耗 %2，重 %3。每个机柜计为一个节点。</translation>
    </message>
    <message>
        <source>%1 · %2 a port</source>
        <translation>%1 · 每端口 %2</translation>
    </message>
    <message>
        <source>%1 links in %2, with %3 mated {3:connection|connections} each.</source>
        <translation>%2 容纳 %1 条链路，每条有 %3 个对接点。</translation>
    </message>
    <message>
        <source>%1 hosts do not fit one %2-port director</source>
        <translation>一台 %2 端口导向器交换机容纳不下 %1 台主机</translation>
    </message>
    <message>
        <source>The rails, pins or reserved ports take more than one switch</source>
        <translation>轨道、固定值或预留端口需要不止一台交换机</translation>
    </message>
    <message>
        <source>%1, so the leaves are %2-port fixed switches, under the chosen spines.</source>
        <translation>%1，因此叶交换机采用 %2 端口盒式交换机，上联所选的脊交换机。</translation>
    </message>
    <message>
        <source>%1, so directors are the spines over %2-port fixed leaves.</source>
        <translation>%1，因此以导向器交换机作脊交换机，下联 %2 端口盒式叶交换机。</translation>
    </message>
    <message>
        <source>The unjoined rails have from %1 to %2 hosts, and each is built for the fullest. Give every node a port on each rail.</source>
        <translation>互不相连的各轨道有 %1 到 %2 台主机不等，每条轨道都按主机最多的一条构建。请让每个节点在每条轨道上都有一个端口。</translation>
    </message>
    <message>
        <source>A switch of %1 ports takes %2, but the network rack has %3.</source>
        <translation>一台 %1 端口交换机需占用 %2，但网络机柜只有 %3。</translation>
    </message>
    <message>
        <source>The design needs at least %1 links, and the limit is %2. Use fewer nodes, compact sizing or fewer pinned counts.</source>
        <translation>此设计至少需要 %1 条链路，而上限为 %2。请减少节点、使用紧凑配置或减少固定值。</translation>
    </message>
    <message>
        <source>A part of this design is wrong. %1</source>
        <translation>此设计中有部件存在错误。%1</translation>
    </message>
    <message>
        <source>The quote is in %1, as the catalog is, so the exchange rate can only be 1. Name the currency that it is for.</source>
        <translation>报价与目录均以 %1 计价，因此汇率只能为 1。请指定该汇率对应的货币。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is held to %2, so that each stays within a hall.</source>
        <translation>“%1”已限制为 %2，以免跨机房。</translation>
    </message>
    <message>
        <source>Cluster and floor</source>
        <translation>集群与场地</translation>
    </message>
    <message>
        <source>Node group &quot;%1&quot;</source>
        <translation>节点组“%1”</translation>
    </message>
    <message>
        <source>%1 of %2 and %3 each, %4 a rack (%5)%7</source>
        <translation>%1 个，每个 %2、%3，每柜 %4 个（%5）%7</translation>
    </message>
    <message>
        <source>%1 × %6, each a rack of %3%7</source>
        <translation>%1 × %6，每个为 %3 的整机柜%7</translation>
    </message>
    <message>
        <source>%1 × %6, of %2 and %3 each, %4 a rack (%5)%7</source>
        <translation>%1 × %6，每个 %2、%3，每柜 %4 个（%5）%7</translation>
    </message>
    <message>
        <source>, dual-homed</source>
        <translation>，双归接入</translation>
    </message>
    <message>
        <source>%1 compute and %2 network, in %3 {3:row|rows}; up to %4 each</source>
        <translation>%1 个计算机柜和 %2 个网络机柜，共 %3 列；每柜最高 %4</translation>
    </message>
    <message>
        <source>%1, of up to %2 compute racks, %3 apart</source>
        <translation>%1 间，每间最多 %2 个计算机柜，相距 %3</translation>
    </message>
    <message>
        <source>Cable routes</source>
        <translation>走线路径</translation>
    </message>
    <message>
        <source>Row pitch %1, rise to the tray %2, slack factor %3</source>
        <translation>列间距 %1，至桥架的上引高度 %2，余量系数 %3</translation>
    </message>
    <message>
        <source>%1 in all; %2 for switches, managers and optics; the most in one rack, %3, is %4</source>
        <translation>共 %1；交换机、管理器和光器件占 %2；单柜最高为 %3，达 %4</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重量</translation>
    </message>
    <message>
        <source>%1 in all; %2 of cables; the heaviest rack, %3, is %4</source>
        <translation>共 %1；线缆占 %2；最重的机柜为 %3，达 %4</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1, %2 {2:switch|switches}, %3 {3:rack|racks}, %4</source>
        <translation>%1，%2 台交换机，%3 个机柜，%4</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>扩容</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>At the final size</source>
        <translation>最终规模</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>%1 today and %2 later, at today&apos;s prices</source>
        <translation>当前 %1，后期 %2，按当前价格计</translation>
    </message>
    <message>
        <source>Running cost over %1 {1:year|years}</source>
        <translation>%1 年运行成本</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>电费</translation>
    </message>
    <message>
        <source>%1, from %2 at a PUE of %3 and %4 %5 a kWh</source>
        <translation>%1，按功耗 %2、PUE %3、每 kWh %4 %5 计</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>维保</translation>
    </message>
    <message>
        <source>%1, at %2% a year of %3 for switches, managers and licences</source>
        <translation>%1，每年按交换机、管理器和许可证金额 %3 的 %2% 计</translation>
    </message>
    <message>
        <source>With the purchase</source>
        <translation>含采购成本</translation>
    </message>
    <message>
        <source>Media: %1</source>
        <translation>介质：%1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>%1, %2 Gb/s a port, %3</source>
        <translation>%1，每端口 %2 Gb/s，%3</translation>
    </message>
    <message>
        <source>%1, %2 hosts a port through splitters</source>
        <translation>%1，每端口经分支线缆连接 %2 台主机</translation>
    </message>
    <message>
        <source>Built ratio</source>
        <translation>实际比例</translation>
    </message>
    <message>
        <source>%1, with uplinks to spare (asked: %2)</source>
        <translation>%1，上行链路有富余（要求：%2）</translation>
    </message>
    <message>
        <source>%1 (asked: %2)</source>
        <translation>%1（要求：%2）</translation>
    </message>
    <message>
        <source>Structured cabling</source>
        <translation>结构化布线</translation>
    </message>
    <message>
        <source>%1; %2 of %3 mated connections</source>
        <translation>%1；对接点 %2 个，允许 %3 个</translation>
    </message>
    <message>
        <source>Flat, for a budget: one for a switch, and one for each class of link with its cable and optics</source>
        <translation>统一价格，用于预算：交换机一个价格，每类链路（含线缆和光器件）各一个价格</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>%1, on a node</source>
        <translation>%1，在节点上运行</translation>
    </message>
    <message>
        <source>%1, with a standby</source>
        <translation>%1，带备机</translation>
    </message>
    <message>
        <source>Advised manager</source>
        <translation>建议的管理器</translation>
    </message>
    <message>
        <source>Routing engine</source>
        <translation>路由引擎</translation>
    </message>
    <message>
        <source>Nodes are not priced.</source>
        <translation>节点未计价。</translation>
    </message>
    <message>
        <source>Nodes and racks are not priced.</source>
        <translation>节点和机柜未计价。</translation>
    </message>
    <message>
        <source>Nodes and adapters are not priced.</source>
        <translation>节点和网卡未计价。</translation>
    </message>
    <message>
        <source>Nodes, adapters and racks are not priced.</source>
        <translation>节点、网卡和机柜未计价。</translation>
    </message>
    <message>
        <source>All prices were entered for this design. %4</source>
        <translation>所有价格均专为此设计录入。%4</translation>
    </message>
    <message>
        <source>Prices are planning placeholders dated %1, not a quote. %4</source>
        <translation>价格为规划用占位价格（日期：%1），并非报价。%4</translation>
    </message>
    <message>
        <source>%2 of %3 prices are planning placeholders dated %1, not a quote. %4</source>
        <translation>%3 个价格中有 %2 个为规划用占位价格（日期：%1），并非报价。%4</translation>
    </message>
    <message>
        <source>Rack: %1</source>
        <translation>机柜：%1</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>适合</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>勉强</translation>
    </message>
    <message>
        <source>Too thin</source>
        <translation>不足</translation>
    </message>
    <message>
        <source>Every endpoint can send at its full rate at once.</source>
        <translation>所有端点可同时全速发送。</translation>
    </message>
    <message>
        <source>Only traffic that nearly all leaves its switch at once is slowed, by up to a fifth.</source>
        <translation>只有当流量几乎全部同时发往所在交换机之外时才会减速，最多降低五分之一。</translation>
    </message>
    <message>
        <source>All-to-all traffic loses up to a third. Jobs that are packed close lose little.</source>
        <translation>全对全流量最多损失三分之一。集中放置的作业损失很小。</translation>
    </message>
    <message>
        <source>All-to-all traffic runs at about half rate. Traffic that is local or comes in bursts does well.</source>
        <translation>全对全流量约以一半速率运行。本地流量或突发流量表现良好。</translation>
    </message>
    <message>
        <source>Only a quarter to a half of the endpoints can send far at once. Work must be placed with care.</source>
        <translation>只有四分之一到一半的端点能同时向远端发送。须仔细安排作业位置。</translation>
    </message>
    <message>
        <source>Few endpoints can send far at once. This is for light traffic, or traffic between neighbours.</source>
        <translation>只有少数端点能同时向远端发送。适用于轻量流量或相邻端点间的流量。</translation>
    </message>
    <message>
        <source>%1 is marginal for the workload &quot;%2&quot;, which wants %3. %4</source>
        <translation>%1 对工作负载“%2”仅勉强够用，该负载需要 %3。%4</translation>
    </message>
    <message>
        <source>%1 is too thin for the workload &quot;%2&quot;, which wants %3. %4</source>
        <translation>%1 无法满足工作负载“%2”，该负载需要 %3。%4</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1 is quoted in %2, and %3 in %4. Put both in one currency first.</source>
        <translation>%1 以 %2 报价，而 %3 以 %4 报价。请先统一货币。</translation>
    </message>
    <message>
        <source>Cost at the final size</source>
        <translation>最终规模成本</translation>
    </message>
    <message>
        <source>Today&apos;s, and what is bought later.</source>
        <translation>当前成本加后期采购。</translation>
    </message>
    <message>
        <source>Running cost a year</source>
        <translation>年运行成本</translation>
    </message>
    <message>
        <source>Energy and support.</source>
        <translation>电费和维保。</translation>
    </message>
    <message>
        <source>Fabric power</source>
        <translation>网络功耗</translation>
    </message>
    <message>
        <source>Switches, managers and optics.</source>
        <translation>交换机、管理器和光器件。</translation>
    </message>
    <message>
        <source>End-to-end ratio</source>
        <translation>端到端比例</translation>
    </message>
    <message>
        <source>The share of line rate that all can send at once.</source>
        <translation>所有端点同时发送时可达到的线速占比。</translation>
    </message>
    <message>
        <source>Delivered per endpoint</source>
        <translation>每端点实际带宽</translation>
    </message>
    <message>
        <source>Throughput times line rate.</source>
        <translation>吞吐量乘以线速。</translation>
    </message>
    <message>
        <source>Mean latency</source>
        <translation>平均时延</translation>
    </message>
    <message>
        <source>Of one packet, cut through, with no other traffic.</source>
        <translation>单个数据包，直通转发，无其他流量。</translation>
    </message>
    <message>
        <source>Switches and links whose failure cuts off the nodes of other switches.</source>
        <translation>一旦故障就会使其他交换机的节点断连的交换机和链路。</translation>
    </message>
    <message>
        <source>The amount is in %1, but the quote is in %2.</source>
        <translation>该金额以 %1 计，但报价以 %2 计。</translation>
    </message>
    <message>
        <source>%1 is below zero.</source>
        <translation>%1 小于零。</translation>
    </message>
    <message>
        <source>%1 is more than all of the line rate. Write a share, such as 0.5 or 50%.</source>
        <translation>%1 超过了全部线速。请填写占比，如 0.5 或 50%。</translation>
    </message>
    <message>
        <source>This option has no %1.</source>
        <translation>此方案没有 %1。</translation>
    </message>
    <message>
        <source>%1 does not apply to this topology.</source>
        <translation>%1 不适用于此拓扑。</translation>
    </message>
    <message>
        <source>%1 does not apply to a switch of the catalog.</source>
        <translation>%1 不适用于目录中的交换机。</translation>
    </message>
    <message>
        <source>%1 is no numeric setting of this design. Write its path in the file, such as %2.</source>
        <translation>%1 不是此设计的数值设置。请填写它在文件中的路径，如 %2。</translation>
    </message>
    <message>
        <source>A sweep needs a number here.</source>
        <translation>参数扫描在此处需要一个数字。</translation>
    </message>
    <message>
        <source>%1 is not from %2 to %3.</source>
        <translation>%1 不在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>A sweep takes from 2 to %1 points, not %2.</source>
        <translation>参数扫描的点数须为 2 到 %1，不能是 %2。</translation>
    </message>
    <message>
        <source>The sweep must end above its start, and %2 is not above %1.</source>
        <translation>参数扫描的终值必须大于初值，而 %2 不大于 %1。</translation>
    </message>
    <message>
        <source>Oversubscribe %1</source>
        <translation>采用 %1 收敛比</translation>
    </message>
    <message>
        <source>The textbook&apos;s regular shape</source>
        <translation>教科书式的规整结构</translation>
    </message>
    <message>
        <source>The optical circuit switches</source>
        <translation>光路交换机</translation>
    </message>
    <message>
        <source>The rails, and equal bandwidth under skewed traffic</source>
        <translation>轨道，以及流量不均时的均等带宽</translation>
    </message>
    <message>
        <source>Equal bandwidth under skewed traffic</source>
        <translation>流量不均时的均等带宽</translation>
    </message>
    <message>
        <source>Use unmanaged switches</source>
        <translation>使用非管理型交换机</translation>
    </message>
    <message>
        <source>Each switch&apos;s own processor and management port</source>
        <translation>每台交换机自带的处理器和管理端口</translation>
    </message>
    <message>
        <source>Use %1-port directors as spines</source>
        <translation>用 %1 端口导向器交换机作脊交换机</translation>
    </message>
    <message>
        <source>Use one %1-port director</source>
        <translation>使用一台 %1 端口导向器交换机</translation>
    </message>
    <message>
        <source>Use %1-port switches</source>
        <translation>使用 %1 端口交换机</translation>
    </message>
    <message>
        <source>Run at %1</source>
        <translation>以 %1 运行</translation>
    </message>
    <message>
        <source>Half of each port&apos;s rate</source>
        <translation>每个端口一半的速率</translation>
    </message>
    <message>
        <source>Placement: %1</source>
        <translation>布置：%1</translation>
    </message>
    <message>
        <source>Room and power in the nodes&apos; racks</source>
        <translation>节点机柜中的空间和供电</translation>
    </message>
    <message>
        <source>Racks that are cabled within themselves</source>
        <translation>可在柜内完成布线的机柜</translation>
    </message>
    <message>
        <source>Take the cheapest media</source>
        <translation>选用最便宜的介质</translation>
    </message>
    <message>
        <source>The media that were asked for</source>
        <translation>原先指定的介质</translation>
    </message>
    <message>
        <source>Cable directly</source>
        <translation>直连布线</translation>
    </message>
    <message>
        <source>Patch panels and trunks</source>
        <translation>配线架和主干光缆</translation>
    </message>
    <message>
        <source>Manage it with OpenSM</source>
        <translation>用 OpenSM 管理</translation>
    </message>
    <message>
        <source>UFM&apos;s monitoring, and adaptive routing</source>
        <translation>UFM 的监控以及自适应路由</translation>
    </message>
    <message>
        <source>Use %1 {1:node|nodes}, just under a cost step</source>
        <translation>使用 %1 个节点，恰好低于成本跃升点</translation>
    </message>
    <message>
        <source>Reshape: %1</source>
        <translation>调整结构：%1</translation>
    </message>
    <message>
        <source>Flat prices hold for the design&apos;s own switch and speed only, and those are not among the chosen ones.</source>
        <translation>统一价格仅适用于此设计自身的交换机和速率，而它们不在所选范围内。</translation>
    </message>
    <message>
        <source>None of the chosen switches runs at any of the chosen speeds.</source>
        <translation>所选交换机均不支持任何所选速率。</translation>
    </message>
    <message>
        <source>Generic fixed switches</source>
        <translation>通用盒式交换机</translation>
    </message>
    <message>
        <source>Generic directors</source>
        <translation>通用导向器交换机</translation>
    </message>
    <message>
        <source>It must not be empty.</source>
        <translation>不能为空。</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 bytes.</source>
        <translation>%1 超过了 %2 字节的长度上限。</translation>
    </message>
    <message>
        <source>%1 has a line break or a control character. Remove it.</source>
        <translation>%1 含有换行符或控制字符。请将其删除。</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Give at least one length, from the shortest up, as in 1; 2; 3.</source>
        <translation>请至少给出一个长度，从短到长排列，如 1; 2; 3。</translation>
    </message>
    <message>
        <source>Each entry must be an object, with the keys %1.</source>
        <translation>每个条目都必须是对象，且包含键 %1。</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>缺少键 %1。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 超过了 %2 MB 的大小上限。</translation>
    </message>
    <message>
        <source>Cannot write %1: this format is a folder, and that is a file.</source>
        <translation>无法写入 %1：此格式是文件夹，而该路径是文件。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Brackets are nested deeper than the limit of %1.</source>
        <translation>括号嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Write the number without quotes or separators.</source>
        <translation>%1 可能表示 %2，也可能表示 %3。填写数字时请勿加引号或分隔符。</translation>
    </message>
    <message>
        <source>%1 is not a number. Write it in digits.</source>
        <translation>%1 不是数字。请用阿拉伯数字填写。</translation>
    </message>
    <message>
        <source>%1 is far too large.</source>
        <translation>%1 过大。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 既不是 true 也不是 false。</translation>
    </message>
    <message>
        <source>%1 is not in the design&apos;s currency, %2.</source>
        <translation>%1 未使用此设计的货币 %2。</translation>
    </message>
    <message>
        <source>%1 has fractions of a cent. Give at most two decimals.</source>
        <translation>%1 含有不足一分的金额。请最多保留两位小数。</translation>
    </message>
    <message>
        <source>%1 is not a ratio. Write two positive numbers, such as 1:1, 3:2 or 1.5:1.</source>
        <translation>%1 不是比例。请填写两个正数，如 1:1、3:2 或 1.5:1。</translation>
    </message>
    <message>
        <source>%1 is not known. Did you mean %2? The choices are: %3.</source>
        <translation>无法识别 %1。您是指 %2 吗？可选项：%3。</translation>
    </message>
    <message>
        <source>%1 is not known. The choices are: %2.</source>
        <translation>无法识别 %1。可选项：%2。</translation>
    </message>
    <message>
        <source>A group of %1 has %2 switches, not %3.</source>
        <translation>%1 的组有 %2 台交换机，而不是 %3 台。</translation>
    </message>
    <message>
        <source>A group of %1 would pass the limit of %2 links.</source>
        <translation>规模为 %1 的组会超过 %2 条链路的上限。</translation>
    </message>
    <message>
        <source>A switch needs %1 host, %2 local and %3 global ports, %4 in all, but has %5.</source>
        <translation>每台交换机需要 %1 个主机端口、%2 个本地端口和 %3 个全局端口，共 %4 个，但只有 %5 个。</translation>
    </message>
    <message>
        <source>%1 {1:group holds|groups hold} %2 hosts, not %3.</source>
        <translation>%1 个组可容纳 %2 台主机，而不是 %3 台。</translation>
    </message>
    <message>
        <source>A group has %1 global ports, so there can be at most %2 {2:group|groups} with %3 hosts. This design needs %4 groups.</source>
        <translation>每组有 %1 个全局端口，因此最多只能有 %2 个组、%3 台主机。此设计需要 %4 个组。</translation>
    </message>
    <message>
        <source>%1 links to each of %2 other {2:group|groups} need %3 global ports a group, but there are %4.</source>
        <translation>与其他 %2 个组各连 %1 条链路，每组需要 %3 个全局端口，但只有 %4 个。</translation>
    </message>
    <message>
        <source>pinned, or fitted</source>
        <translation>固定或自动适配</translation>
    </message>
    <message>
        <source>Global links</source>
        <translation>全局链路</translation>
    </message>
    <message>
        <source>Hosts a switch, p</source>
        <translation>每交换机主机数 p</translation>
    </message>
    <message>
        <source>Global ports a switch, h</source>
        <translation>每交换机全局端口数 h</translation>
    </message>
    <message>
        <source>Switches a group, a</source>
        <translation>每组交换机数 a</translation>
    </message>
    <message>
        <source>Groups, g</source>
        <translation>组数 g</translation>
    </message>
    <message>
        <source>Local links</source>
        <translation>本地链路</translation>
    </message>
    <message>
        <source>none, with one group</source>
        <translation>无，仅一个组</translation>
    </message>
    <message>
        <source>Dragonfly of %1 {1:group|groups}</source>
        <translation>含 %1 个组的 Dragonfly</translation>
    </message>
    <message>
        <source>It routes any dragonfly without deadlock, even on one virtual lane. dfsssp finds shorter paths, but needs several lanes.</source>
        <translation>它可为任何 Dragonfly 提供无死锁路由，即使只有一条虚拟通道。dfsssp 能找到更短的路径，但需要多条通道。</translation>
    </message>
    <message>
        <source>host to global</source>
        <translation>主机对全局</translation>
    </message>
    <message>
        <source>host to local</source>
        <translation>主机对本地</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Dragonfly</translation>
    </message>
    <message>
        <source>A dragonfly joins the switches of a group to each other, and each group to every other. It needs few long cables, but relies on adaptive routing under skewed traffic.</source>
        <translation>Dragonfly 将组内交换机两两互连，各组之间也两两互连。它所需的长线缆很少，但流量不均时依赖自适应路由。</translation>
    </message>
    <message>
        <source>After Kim, Dally, Scott and Abts (2008).</source>
        <translation>依据 Kim、Dally、Scott 和 Abts（2008）。</translation>
    </message>
    <message>
        <source>A leaf must reach each of its group&apos;s %1 spines, but has %2 {2:uplink|uplinks}.</source>
        <translation>叶交换机必须连到本组全部 %1 台脊交换机，但只有 %2 条上行链路。</translation>
    </message>
    <message>
        <source>A leaf needs %1 ports for hosts and %2 for uplinks, %3 in all, but has %4.</source>
        <translation>叶交换机需要 %1 个主机端口和 %2 个上行端口，共 %3 个，但只有 %4 个。</translation>
    </message>
    <message>
        <source>A spine needs %1 ports for leaves and %2 global ports, %3 in all, but has %4.</source>
        <translation>脊交换机需要 %1 个连接叶交换机的端口和 %2 个全局端口，共 %3 个，但只有 %4 个。</translation>
    </message>
    <message>
        <source>A group has one global port, which joins two groups at most. This design needs %1.</source>
        <translation>每组只有一个全局端口，最多连接两个组。此设计需要 %1 个组。</translation>
    </message>
    <message>
        <source>Dense wiring takes a port on every spine for each of the %1 other groups, and a spine has %2 global ports. That holds %3 groups.</source>
        <translation>密集连线要求每台脊交换机为其他 %1 个组各提供一个端口，而每台脊交换机有 %2 个全局端口，只能支持 %3 个组。</translation>
    </message>
    <message>
        <source>Dense wiring joins two groups in each of %1 planes, which %2 {2:link|links} a pair cannot.</source>
        <translation>密集连线要求两个组在全部 %1 个平面上都相连，每对组间 %2 条链路无法做到。</translation>
    </message>
    <message>
        <source>%1 links to each of %2 other {2:group|groups} take %3 global ports on some spines, which have %4.</source>
        <translation>与其他 %2 个组各连 %1 条链路，部分脊交换机需要 %3 个全局端口，但只有 %4 个。</translation>
    </message>
    <message>
        <source>fitted to the nodes and ports</source>
        <translation>按节点数和端口数适配</translation>
    </message>
    <message>
        <source>Hosts a leaf, p</source>
        <translation>每叶交换机主机数 p</translation>
    </message>
    <message>
        <source>Uplinks a leaf, u</source>
        <translation>每叶交换机上行链路数 u</translation>
    </message>
    <message>
        <source>Leaves a group, l</source>
        <translation>每组叶交换机数 l</translation>
    </message>
    <message>
        <source>Spines a group, s</source>
        <translation>每组脊交换机数 s</translation>
    </message>
    <message>
        <source>Global ports a spine, h</source>
        <translation>每脊交换机全局端口数 h</translation>
    </message>
    <message>
        <source>Leaf-spine links</source>
        <translation>叶脊链路</translation>
    </message>
    <message>
        <source>%1 uplinks do not divide evenly among %2. They are spread as evenly as they go, but some paths will carry more than others.</source>
        <translation>%1 条上行链路无法均分到 %2。已尽量均匀分配，但部分路径的负载会高于其他路径。</translation>
    </message>
    <message>
        <source>A group&apos;s %1 global ports do not reach all %2 others, so some traffic crosses a third group.</source>
        <translation>每组的 %1 个全局端口无法连到其他全部 %2 个组，因此部分流量需经第三个组中转。</translation>
    </message>
    <message>
        <source>Dragonfly+ of one group</source>
        <translation>单组 Dragonfly+</translation>
    </message>
    <message>
        <source>Dense dragonfly+ of %1 groups</source>
        <translation>含 %1 个组的密集 Dragonfly+</translation>
    </message>
    <message>
        <source>Sparse dragonfly+ of %1 groups</source>
        <translation>含 %1 个组的稀疏 Dragonfly+</translation>
    </message>
    <message>
        <source>at the leaves</source>
        <translation>在叶交换机处</translation>
    </message>
    <message>
        <source>It routes any dragonfly+ without deadlock on one virtual lane; dfsssp needs about three. Adaptive routing, which this topology wants, takes NVIDIA&apos;s subnet manager.</source>
        <translation>它只用一条虚拟通道即可为任何 Dragonfly+ 提供无死锁路由；dfsssp 约需三条。此拓扑宜用自适应路由，而这需要 NVIDIA 的子网管理器。</translation>
    </message>
    <message>
        <source>Dragonfly+</source>
        <translation>Dragonfly+</translation>
    </message>
    <message>
        <source>A dragonfly+ joins leaf-spine groups spine to spine, with no core tier. That saves a fat-tree&apos;s cores and half its long cables, but traffic between two groups needs adaptive routing.</source>
        <translation>Dragonfly+ 通过脊交换机直连各叶脊组，不设核心层。与胖树相比，可省去核心交换机和一半的长线缆，但两组之间的流量需要自适应路由。</translation>
    </message>
    <message>
        <source>After Shpiner, Haramaty, Eliad, Zdornov, Gafni and Zahavi (2017).</source>
        <translation>依据 Shpiner、Haramaty、Eliad、Zdornov、Gafni 和 Zahavi（2017）。</translation>
    </message>
    <message>
        <source>Plain ECMP and packet spraying do not suit paths of unequal length: they leave the detours empty, or load them as if they were direct. Give each group an AS of its own, with VRFs that keep direct and detoured traffic apart, and use weighted ECMP or adaptive routing.</source>
        <translation>普通 ECMP 和逐包喷洒不适合不等长的路径：要么让绕行路径闲置，要么把它们当作直达路径来分配负载。请为每个组分配独立的 AS，用 VRF 隔离直达流量和绕行流量，并使用加权 ECMP 或自适应路由。</translation>
    </message>
    <message>
        <source>Groups of the balanced size have %1 switches for hosts, but %2 {2:holds|hold} them all.</source>
        <translation>按均衡规模分组时有 %1 台交换机可接入主机，但 %2 台即可容纳全部主机。</translation>
    </message>
    <message>
        <source>Clear the pins</source>
        <translation>清除固定值</translation>
    </message>
    <message>
        <source>The textbook three-tier tree is 1:1, whatever ratio is asked. Compact sizing builds the ratio.</source>
        <translation>无论要求何种比例，教科书式三层胖树始终为 1:1。紧凑配置可按要求的比例构建。</translation>
    </message>
    <message>
        <source>The textbook formula rounds %1 to %2 host ports and %3 uplinks a leaf, which is %4.</source>
        <translation>教科书公式将 %1 取整为每台叶交换机 %2 个主机端口和 %3 条上行链路，即 %4。</translation>
    </message>
    <message>
        <source>The pinned counts make tier %1 %2, where %3 was asked.</source>
        <translation>固定值使第 %1 层的比例为 %2，而要求的是 %3。</translation>
    </message>
    <message>
        <source>One spine joins all %1 leaves, so its failure would split the fabric.</source>
        <translation>全部 %1 台叶交换机仅由一台脊交换机连接，它一旦故障，网络就会分裂。</translation>
    </message>
    <message>
        <source>Use two spines</source>
        <translation>使用两台脊交换机</translation>
    </message>
    <message>
        <source>All shortest paths have one length, so ECMP works. Few large flows, as in training, need adaptive routing or packet spraying to fill them evenly.</source>
        <translation>所有最短路径等长，因此 ECMP 适用。若只有少量大流（如训练场景），则需要自适应路由或逐包喷洒才能均匀利用各路径。</translation>
    </message>
    <message>
        <source>With one leaf there is no tree to balance, and ftree would refuse it.</source>
        <translation>只有一台叶交换机时没有树可供均衡，ftree 也会拒绝此拓扑。</translation>
    </message>
    <message>
        <source>It spreads routes evenly over the uplinks of a fat-tree and cannot deadlock.</source>
        <translation>它将路由均匀分布到胖树的各条上行链路上，且不会死锁。</translation>
    </message>
    <message>
        <source>It spreads routes evenly and cannot deadlock. This tree is not fully symmetric, so give OpenSM the top tier as its root list.</source>
        <translation>它能均匀分布路由，且不会死锁。此树并非完全对称，因此请将顶层交换机作为根列表提供给 OpenSM。</translation>
    </message>
    <message>
        <source>Single switch</source>
        <translation>单台交换机</translation>
    </message>
    <message>
        <source>Fat-tree of %1 tiers</source>
        <translation>%1 层胖树</translation>
    </message>
    <message>
        <source>end to end</source>
        <translation>端到端</translation>
    </message>
    <message>
        <source>bandwidth down / up at each tier&apos;s worst switch</source>
        <translation>各层最差交换机的下行 / 上行带宽</translation>
    </message>
    <message>
        <source>This leaf has %1 ports for hosts and %2 for uplinks.</source>
        <translation>此叶交换机有 %1 个主机端口和 %2 个上行端口。</translation>
    </message>
    <message>
        <source>A leaf would need %1 ports for its hosts and uplinks, but the switch has %2.</source>
        <translation>叶交换机需要 %1 个端口用于主机和上行链路，但该交换机只有 %2 个。</translation>
    </message>
    <message>
        <source>No fat-tree of %1-port switches holds %2 host {2:port|ports} with %3. Every leaf must reach each spine of its pod, and all pods have as many spines.</source>
        <translation>在 %3 的条件下，%1 端口交换机组成的任何胖树都无法容纳 %2 个主机端口。每台叶交换机必须连到所在 Pod 的每台脊交换机，且各 Pod 的脊交换机数量相同。</translation>
    </message>
    <message>
        <source>The textbook tree has at most three tiers, which with %1-port switches do not hold %2 hosts.</source>
        <translation>教科书式胖树最多三层，使用 %1 端口交换机时容纳不下 %2 台主机。</translation>
    </message>
    <message>
        <source>At %1, a %2-port switch has no port left to face down.</source>
        <translation>比例为 %1 时，%2 端口交换机没有剩余端口可用于下行。</translation>
    </message>
    <message>
        <source>Even eight tiers of %1-port switches do not hold %2 hosts. Use a switch with more ports.</source>
        <translation>即使用八层 %1 端口交换机也容纳不下 %2 台主机。请使用端口更多的交换机。</translation>
    </message>
    <message>
        <source>Fat-tree</source>
        <translation>胖树</translation>
    </message>
    <message>
        <source>A fat-tree joins leaves through spines, and pods through cores. It gives every pair of hosts the same bandwidth, whatever the traffic.</source>
        <translation>胖树通过脊交换机连接叶交换机，通过核心交换机连接各 Pod。无论流量如何，任意两台主机之间的带宽都相同。</translation>
    </message>
    <message>
        <source>After Leiserson (1985) and Al-Fares, Loukissas and Vahdat (2008).</source>
        <translation>依据 Leiserson（1985）以及 Al-Fares、Loukissas 和 Vahdat（2008）。</translation>
    </message>
    <message>
        <source>ECMP spreads traffic well, since all shortest paths have one length. For lossless traffic, route in dimension order, or priority flow control can deadlock.</source>
        <translation>所有最短路径等长，因此 ECMP 能很好地分散流量。对于无损流量，请按维序路由，否则优先级流控可能死锁。</translation>
    </message>
    <message>
        <source>Hypercube of %1 {1:dimension|dimensions}</source>
        <translation>%1 维超立方体</translation>
    </message>
    <message>
        <source>dor needs the ports in dimension order, which filling twin cages upsets. nue needs no order.</source>
        <translation>dor 要求端口按维序排列，而填满双端口笼位会打乱此顺序。nue 对顺序没有要求。</translation>
    </message>
    <message>
        <source>The ports are numbered in dimension order, so dor takes shortest paths and cannot deadlock.</source>
        <translation>端口按维序编号，因此 dor 走最短路径且不会死锁。</translation>
    </message>
    <message>
        <source>Routers, P</source>
        <translation>路由器数 P</translation>
    </message>
    <message>
        <source>2ⁿ, the least with P ≥ N / p</source>
        <translation>2ⁿ，取满足 P ≥ N / p 的最小值</translation>
    </message>
    <message>
        <source>Neighbour links</source>
        <translation>相邻链路</translation>
    </message>
    <message>
        <source>Hypercube</source>
        <translation>超立方体</translation>
    </message>
    <message>
        <source>A hypercube doubles with each dimension, and a switch has one neighbour in each. Paths are short and many, but it comes only in powers of two and its top dimensions need long cables.</source>
        <translation>超立方体每增加一维，规模就翻一倍，每台交换机在每一维上各有一个邻居。路径短且多，但规模只能是 2 的幂，且最高的几维需要长线缆。</translation>
    </message>
    <message>
        <source>After Seitz (1985).</source>
        <translation>依据 Seitz（1985）。</translation>
    </message>
    <message>
        <source>One-dimensional flattened butterfly of %1 routers</source>
        <translation>含 %1 台路由器的一维扁平蝶形网络</translation>
    </message>
    <message>
        <source>One-dimensional HyperX of %1 routers</source>
        <translation>含 %1 台路由器的一维 HyperX</translation>
    </message>
    <message>
        <source>Flattened butterfly of %1</source>
        <translation>%1 扁平蝶形网络</translation>
    </message>
    <message>
        <source>HyperX of %1</source>
        <translation>%1 HyperX</translation>
    </message>
    <message>
        <source>It routes any HyperX without deadlock, even on one virtual lane. dfsssp finds shorter paths, but needs more lanes as dimensions are added.</source>
        <translation>它可为任何 HyperX 提供无死锁路由，即使只有一条虚拟通道。dfsssp 能找到更短的路径，但维数越多，所需通道也越多。</translation>
    </message>
    <message>
        <source>Neighbours have one shortest path, which plain ECMP overloads under skewed traffic. Use weighted or adaptive routing that can take a detour.</source>
        <translation>相邻交换机之间只有一条最短路径，流量不均时普通 ECMP 会使其过载。请使用可绕行的加权路由或自适应路由。</translation>
    </message>
    <message>
        <source>the product of the extents</source>
        <translation>各维长度之积</translation>
    </message>
    <message>
        <source>the fewest dimensions with P ≥ N / p</source>
        <translation>满足 P ≥ N / p 的最少维数</translation>
    </message>
    <message>
        <source>b × P × Σ (extent − 1) / 2</source>
        <translation>b × P × Σ (该维长度 − 1) / 2</translation>
    </message>
    <message>
        <source>A flattened butterfly has equal extents, and %1 has not. That is a HyperX.</source>
        <translation>扁平蝶形网络的各维长度相等，而 %1 并非如此。这属于 HyperX。</translation>
    </message>
    <message>
        <source>Make it a HyperX</source>
        <translation>改为 HyperX</translation>
    </message>
    <message>
        <source>A HyperX joins every switch to all others in its row, its column and so on: one hop a dimension, with no spines. Most cables leave the rack, and it needs adaptive routing.</source>
        <translation>HyperX 将每台交换机与同行、同列等各维上的所有其他交换机相连：每维一跳，没有脊交换机。大多数线缆需要出柜，且需要自适应路由。</translation>
    </message>
    <message>
        <source>After Ahn, Binkert, Davis, McLaren and Schreiber (2009).</source>
        <translation>依据 Ahn、Binkert、Davis、McLaren 和 Schreiber（2009）。</translation>
    </message>
    <message>
        <source>Flattened butterfly</source>
        <translation>扁平蝶形网络</translation>
    </message>
    <message>
        <source>A flattened butterfly is a HyperX whose extents are all equal. It takes about half a fat-tree&apos;s cables on even traffic, but comes in fewer sizes and needs adaptive routing.</source>
        <translation>扁平蝶形网络是各维长度均相等的 HyperX。流量均匀时，它所需的线缆约为胖树的一半，但可选规模较少，且需要自适应路由。</translation>
    </message>
    <message>
        <source>After Kim, Dally and Abts (2007).</source>
        <translation>依据 Kim、Dally 和 Abts（2007）。</translation>
    </message>
    <message>
        <source>A switch needs %1 for hosts and %2 in each of %3 directions, %4 ports in all, but has %5.</source>
        <translation>每台交换机需要 %1 个端口接主机，%3 个方向各需 %2 个，共 %4 个端口，但只有 %5 个。</translation>
    </message>
    <message>
        <source>%1 dimensions are asked for, and this topology can have up to %2.</source>
        <translation>要求 %1 维，而此拓扑最多支持 %2 维。</translation>
    </message>
    <message>
        <source>A grid of %1 would pass the limit of %2 links.</source>
        <translation>%1 的网格将超出 %2 条链路的上限。</translation>
    </message>
    <message>
        <source>A grid of %1 with %2 {2:host|hosts} a switch holds %3 hosts, not %4.</source>
        <translation>%1 的网格在每台交换机接 %2 台主机时可容纳 %3 台主机，而非 %4 台。</translation>
    </message>
    <message>
        <source>one, in the textbook</source>
        <translation>教科书中为 1</translation>
    </message>
    <message>
        <source>what the links leave</source>
        <translation>链路占用后的剩余</translation>
    </message>
    <message>
        <source>one holds all hosts</source>
        <translation>一台即可容纳所有主机</translation>
    </message>
    <message>
        <source>Links a direction, b</source>
        <translation>每方向链路数 b</translation>
    </message>
    <message>
        <source>⌊(R − host ports) / directions⌋</source>
        <translation>⌊(R − 主机端口数) / 方向数⌋</translation>
    </message>
    <message>
        <source>The extents %1 are built, although %2 dimensions are asked for.</source>
        <translation>虽然要求 %2 维，但实际按尺寸 %1 构建。</translation>
    </message>
    <message>
        <source>%1 of the %2 routers have no host.</source>
        <translation>%2 台路由器中有 %1 台未接主机。</translation>
    </message>
    <message>
        <source>at the bisection</source>
        <translation>对分处</translation>
    </message>
    <message>
        <source>With one or two switches, shortest paths cannot deadlock.</source>
        <translation>只有一两台交换机时，最短路径不会死锁。</translation>
    </message>
    <message>
        <source>hosts in the fuller half / links across</source>
        <translation>较多一半的主机数 / 跨对分链路数</translation>
    </message>
    <message>
        <source>ECMP finds the shortest paths, but they are long and unevenly loaded. For lossless traffic, route in dimension order, or priority flow control can deadlock.</source>
        <translation>ECMP 能找到最短路径，但路径较长且负载不均。无损流量请按维序路由，否则基于优先级的流控可能死锁。</translation>
    </message>
    <message>
        <source>torus-2QoS takes two or three dimensions only. nue routes any number without deadlock.</source>
        <translation>torus-2QoS 仅支持二维或三维。nue 可对任意维数进行无死锁路由。</translation>
    </message>
    <message>
        <source>It routes a 2D or 3D torus or mesh in dimension order and breaks each ring&apos;s credit loop with virtual lanes. It needs QoS switched on.</source>
        <translation>它按维序对 2D 或 3D 的 Torus 或 Mesh 进行路由，并用虚拟通道打破各环的信用环路。需要启用 QoS。</translation>
    </message>
    <message>
        <source>Mesh of %1</source>
        <translation>%1 Mesh</translation>
    </message>
    <message>
        <source>Folded torus of %1</source>
        <translation>%1 折叠 Torus</translation>
    </message>
    <message>
        <source>Torus of %1</source>
        <translation>%1 Torus</translation>
    </message>
    <message>
        <source>the most even extents with P ≥ N / p</source>
        <translation>满足 P ≥ N / p 的最均匀尺寸</translation>
    </message>
    <message>
        <source>Wraparound links, W</source>
        <translation>回绕链路数 W</translation>
    </message>
    <message>
        <source>Links left out at the edges, W</source>
        <translation>边缘省去的链路数 W</translation>
    </message>
    <message>
        <source>b × Σ (P / extent)</source>
        <translation>b × Σ (P / 该维尺寸)</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>A torus joins each switch to its neighbours in up to six dimensions, with the ends wrapped round. It needs no spines and suits traffic between neighbours; all-to-all traffic crosses many hops.</source>
        <translation>Torus 在最多六个维度上将每台交换机与相邻交换机连接，首尾回绕。它不需要脊交换机，适合相邻节点间的流量；全互换流量则要经过很多跳。</translation>
    </message>
    <message>
        <source>After Dally and Towles (2004).</source>
        <translation>依据 Dally 和 Towles（2004）。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>A mesh is a torus without the wraparound links. It saves the longest cables, at half the bisection and twice the longest path.</source>
        <translation>Mesh 是没有回绕链路的 Torus。它省去了最长的线缆，代价是对分带宽减半、最长路径加倍。</translation>
    </message>
    <message>
        <source>L = sides × ⌈ports a side / d⌉</source>
        <translation>L = 侧数 × ⌈每侧端口数 / d⌉</translation>
    </message>
    <message>
        <source>L = rails × ⌈ports a rail / d⌉</source>
        <translation>L = 轨道数 × ⌈每轨道端口数 / d⌉</translation>
    </message>
    <message>
        <source>L = racks × ⌈ports a rack / d⌉</source>
        <translation>L = 机柜数 × ⌈每机柜端口数 / d⌉</translation>
    </message>
    <message>
        <source>Host ports a leaf</source>
        <translation>每台叶交换机主机端口数</translation>
    </message>
    <message>
        <source>d, for the fewest switches, with d + u ≤ R</source>
        <translation>d，使交换机最少，且 d + u ≤ R</translation>
    </message>
    <message>
        <source>u ≥ d × up / down, in equal bundles</source>
        <translation>u ≥ d × 上行 / 下行，等量成束</translation>
    </message>
    <message>
        <source>u, the most that the pins allow</source>
        <translation>u，固定值允许的最大值</translation>
    </message>
    <message>
        <source>d, on the ports for hosts</source>
        <translation>d，位于主机专用端口</translation>
    </message>
    <message>
        <source>d legs, s a port, with ⌈d / s⌉ + u ≤ R</source>
        <translation>d 个分支，每端口 s 个，且 ⌈d / s⌉ + u ≤ R</translation>
    </message>
    <message>
        <source>u, each with the bandwidth of %1 hosts</source>
        <translation>u，每条带宽相当于 %1 台主机</translation>
    </message>
    <message>
        <source>d, from the pins</source>
        <translation>d，由固定值得出</translation>
    </message>
    <message>
        <source>u, pinned</source>
        <translation>u，已固定</translation>
    </message>
    <message>
        <source>pinned, with uneven bundles</source>
        <translation>已固定，链路束不等量</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod 数</translation>
    </message>
    <message>
        <source>L = P × leaves a pod</source>
        <translation>L = P × 每 Pod 叶交换机数</translation>
    </message>
    <message>
        <source>P = ⌈L / leaves a pod⌉</source>
        <translation>P = ⌈L / 每 Pod 叶交换机数⌉</translation>
    </message>
    <message>
        <source>s = u / links to each spine</source>
        <translation>s = u / 到每台脊交换机的链路数</translation>
    </message>
    <message>
        <source>Uplinks a spine</source>
        <translation>每台脊交换机上行链路数</translation>
    </message>
    <message>
        <source>v, with links down + v ≤ the spine&apos;s ports</source>
        <translation>v，且下行链路数 + v ≤ 脊交换机端口数</translation>
    </message>
    <message>
        <source>C = s × v / links to each core</source>
        <translation>C = s × v / 到每台核心交换机的链路数</translation>
    </message>
    <message>
        <source>Cores in tier %1</source>
        <translation>第 %1 层核心交换机数</translation>
    </message>
    <message>
        <source>blocks × switches a block</source>
        <translation>块数 × 每块交换机数</translation>
    </message>
    <message>
        <source>one, since N ≤ R</source>
        <translation>一台，因为 N ≤ R</translation>
    </message>
    <message>
        <source>the fewest that hold N</source>
        <translation>可容纳 N 的最少数量</translation>
    </message>
    <message>
        <source>S = u / links to each spine</source>
        <translation>S = u / 到每台脊交换机的链路数</translation>
    </message>
    <message>
        <source>Ports used on a spine</source>
        <translation>每台脊交换机已用端口数</translation>
    </message>
    <message>
        <source>L × u / S ≤ the spine&apos;s ports</source>
        <translation>L × u / S ≤ 脊交换机端口数</translation>
    </message>
    <message>
        <source>Spine-core links</source>
        <translation>脊-核心链路</translation>
    </message>
    <message>
        <source>Links above tier %1</source>
        <translation>第 %1 层以上的链路</translation>
    </message>
    <message>
        <source>switches × uplinks</source>
        <translation>交换机数 × 上行链路数</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The analysis was cancelled, so figures are missing.</source>
        <translation>分析已取消，因此缺少部分数据。</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>重新分析</translation>
    </message>
    <message>
        <source>Target ratio</source>
        <translation>目标比例</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>How full you are willing to run the uplinks.</source>
        <translation>可接受的上行链路负载程度。</translation>
    </message>
    <message>
        <source>Capacity at each tier</source>
        <translation>各层容量</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>links that leave each</source>
        <translation>各处的出向链路</translation>
    </message>
    <message>
        <source>The saving less the time lost, by the share of a step spent communicating</source>
        <translation>节省额减去时间损失，随每步通信时间占比的变化</translation>
    </message>
    <message>
        <source>Other ratios</source>
        <translation>其他比例</translation>
    </message>
    <message>
        <source>An accelerator hour costs</source>
        <translation>加速器每小时成本</translation>
    </message>
    <message>
        <source>Share of a step spent communicating</source>
        <translation>每步通信时间占比</translation>
    </message>
    <message>
        <source>On the fullest fabric, and not hidden behind computing.</source>
        <translation>指在带宽最足的网络上，且未被计算掩盖的部分。</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年数</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>计算器</translation>
    </message>
    <message>
        <source>A count and Gb/s, for one plane. The design plays no part here.</source>
        <translation>单个平面的数量和 Gb/s。此处与设计无关。</translation>
    </message>
    <message>
        <source>A count and Gb/s, for one plane.</source>
        <translation>单个平面的数量和 Gb/s。</translation>
    </message>
    <message>
        <source>Failed uplinks</source>
        <translation>故障上行链路</translation>
    </message>
    <message>
        <source>The ratio as uplinks fail</source>
        <translation>上行链路故障时的比例</translation>
    </message>
    <message>
        <source>failed uplinks</source>
        <translation>故障上行链路数</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>变更单</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Compare with a file…</source>
        <translation>与文件比较…</translation>
    </message>
    <message>
        <source>Change order (XLSX)</source>
        <translation>变更单（XLSX）</translation>
    </message>
    <message>
        <source>A change order takes two designs</source>
        <translation>变更单需要两个设计</translation>
    </message>
    <message>
        <source>Duplicate this one as a new option, from the Options menu, or compare it with a file. The parts and cables that differ are then listed here.</source>
        <translation>请从“方案”菜单将此设计复制为新方案，或与文件比较。有差异的部件和线缆随后会列在此处。</translation>
    </message>
    <message>
        <source>There is no change order</source>
        <translation>没有变更单</translation>
    </message>
    <message>
        <source>Compare with a file</source>
        <translation>与文件比较</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>%1 was not opened</source>
        <translation>未能打开 %1</translation>
    </message>
    <message>
        <source>Export the change order…</source>
        <translation>导出变更单…</translation>
    </message>
    <message>
        <source>Nothing has failed</source>
        <translation>没有故障</translation>
    </message>
    <message>
        <source>Click a switch or a line in the drawing, or enter a count above.</source>
        <translation>请单击图中的交换机或连线，或在上方输入数量。</translation>
    </message>
    <message>
        <source>Link loads with failures: %1, %2</source>
        <translation>故障时的链路负载：%1，%2</translation>
    </message>
    <message>
        <source>Throughput by the share of links failed (estimate)</source>
        <translation>吞吐量随故障链路占比的变化（估算）</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Fail links</source>
        <translation>故障链路</translation>
    </message>
    <message>
        <source>This many links between switches, drawn at random.</source>
        <translation>随机抽取此数量的交换机间链路。</translation>
    </message>
    <message>
        <source>spines</source>
        <translation>脊交换机</translation>
    </message>
    <message>
        <source>This many switches above the leaves, drawn at random.</source>
        <translation>在叶交换机以上随机抽取此数量的交换机。</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>叶交换机</translation>
    </message>
    <message>
        <source>This many switches with hosts, drawn at random.</source>
        <translation>随机抽取此数量的接有主机的交换机。</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Fail it</source>
        <translation>设为故障</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Every pattern with this routing</source>
        <translation>此路由下的所有流量模式</translation>
    </message>
    <message>
        <source>Link loads at full rate: %1, %2</source>
        <translation>满速时的链路负载：%1，%2</translation>
    </message>
    <message>
        <source>Paths and latency</source>
        <translation>路径与时延</translation>
    </message>
    <message>
        <source>Message size in bytes</source>
        <translation>消息大小（字节）</translation>
    </message>
    <message>
        <source>Pairs of endpoints, by their distance</source>
        <translation>端点对，按距离分布</translation>
    </message>
    <message>
        <source>hops between switches</source>
        <translation>交换机间跳数</translation>
    </message>
    <message>
        <source>Bus bandwidth by message size</source>
        <translation>总线带宽随消息大小的变化</translation>
    </message>
    <message>
        <source>Time by message size</source>
        <translation>耗时随消息大小的变化</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Nodes in the job</source>
        <translation>作业节点数</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>布置</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>集中</translation>
    </message>
    <message>
        <source>On the first nodes, in order.</source>
        <translation>按顺序布置在最前面的节点上。</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>On nodes drawn at random, in random order.</source>
        <translation>按随机顺序布置在随机抽取的节点上。</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>全部 %1</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流数</translation>
    </message>
    <message>
        <source>A host&apos;s flows or queue pairs. More of them collide less.</source>
        <translation>每台主机的流或队列对数量。数量越多，冲突越少。</translation>
    </message>
    <message>
        <source>Find designs</source>
        <translation>查找设计</translation>
    </message>
    <message>
        <source>Topologies</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>布置方式</translation>
    </message>
    <message>
        <source>No single point of failure</source>
        <translation>无单点故障</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>The most that the whole plan may cost, such as 2.5M.</source>
        <translation>整个规划的成本上限，如 2.5M。</translation>
    </message>
    <message>
        <source>Ratio ≤</source>
        <translation>比例 ≤</translation>
    </message>
    <message>
        <source>The worst oversubscription, end to end.</source>
        <translation>端到端最差的收敛比。</translation>
    </message>
    <message>
        <source>Bisection ≥</source>
        <translation>对分带宽 ≥</translation>
    </message>
    <message>
        <source>In Tb/s, one way.</source>
        <translation>单向，以 Tb/s 计。</translation>
    </message>
    <message>
        <source>Tb/s</source>
        <translation>Tb/s</translation>
    </message>
    <message>
        <source>Hops ≤</source>
        <translation>跳数 ≤</translation>
    </message>
    <message>
        <source>Links between switches, on the longest path.</source>
        <translation>最长路径上的交换机间链路数。</translation>
    </message>
    <message>
        <source>kW ≤</source>
        <translation>kW ≤</translation>
    </message>
    <message>
        <source>The power of switches, managers and optics.</source>
        <translation>交换机、管理器和光器件的功耗。</translation>
    </message>
    <message>
        <source>Racks ≤</source>
        <translation>机柜 ≤</translation>
    </message>
    <message>
        <source>Compute and network racks together.</source>
        <translation>计算机柜与网络机柜合计。</translation>
    </message>
    <message>
        <source>Grow to</source>
        <translation>扩容至</translation>
    </message>
    <message>
        <source>Every design is then sized for this many nodes, and priced for today&apos;s.</source>
        <translation>每个设计都将按此节点数配置规模，并按当前节点数计价。</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>个节点</translation>
    </message>
    <message>
        <source>No one switch or link may cut off the nodes of other switches.</source>
        <translation>任何单台交换机或单条链路故障都不得切断其他交换机下的节点。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Only the current one</source>
        <translation>仅当前项</translation>
    </message>
    <message>
        <source>%1 (%2 Gb/s)</source>
        <translation>%1（%2 Gb/s）</translation>
    </message>
    <message>
        <source>InfiniBand at this rate</source>
        <translation>此速率的 InfiniBand</translation>
    </message>
    <message>
        <source>Ethernet at this rate</source>
        <translation>此速率的以太网</translation>
    </message>
    <message>
        <source>Either at this rate</source>
        <translation>此速率的任一种</translation>
    </message>
    <message>
        <source>The search was cancelled, so designs are missing.</source>
        <translation>搜索已取消，因此缺少部分设计。</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Designs found</source>
        <translation>找到的设计</translation>
    </message>
    <message>
        <source>Upward</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>against</source>
        <translation>相对于</translation>
    </message>
    <message>
        <source>%1 {1:design|designs}, %2 on the front.</source>
        <translation>共 %1 个设计，%2 个位于前沿。</translation>
    </message>
    <message>
        <source>A limit cannot be read</source>
        <translation>无法识别某项限制</translation>
    </message>
    <message>
        <source>A large search</source>
        <translation>搜索量较大</translation>
    </message>
    <message>
        <source>Planning every design for %1 endpoints takes minutes or more. Fewer ticks make it quicker.</source>
        <translation>为 %1 个端点规划所有设计需要几分钟或更久。少勾选几项可加快速度。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Nothing was searched</source>
        <translation>未进行搜索</translation>
    </message>
    <message>
        <source>No design so far meets the limits</source>
        <translation>目前没有设计满足限制</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Adopt: %1</source>
        <translation>采用：%1</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Add as an option…</source>
        <translation>添加为方案…</translation>
    </message>
    <message>
        <source>Options side by side</source>
        <translation>方案并排对比</translation>
    </message>
    <message>
        <source>Click to show and edit this option.</source>
        <translation>单击以显示并编辑此方案。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Duplicate as a new option…</source>
        <translation>复制为新方案…</translation>
    </message>
    <message>
        <source>%1 of %2 options</source>
        <translation>%2 个方案中的 %1 个</translation>
    </message>
    <message>
        <source>Change the copy, and see both here.</source>
        <translation>修改副本，即可在此对比两者。</translation>
    </message>
    <message>
        <source>Discount: %1</source>
        <translation>折扣：%1</translation>
    </message>
    <message>
        <source>Flat price: %1</source>
        <translation>统一价：%1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 随 %2 的变化</translation>
    </message>
    <message>
        <source>Each point is a whole plan</source>
        <translation>每个点都是一个完整规划</translation>
    </message>
    <message>
        <source>%1 has no plan at %2: %3</source>
        <translation>%1 在 %2 处没有规划：%3</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Sweep (CSV)</source>
        <translation>参数扫描（CSV）</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>The file has no fabric, so one was added with the default settings.</source>
        <translation>文件中没有网络，已按默认设置添加一个。</translation>
    </message>
    <message>
        <source>Planning was cancelled, so the figures are those of an earlier design.</source>
        <translation>规划已取消，因此数据来自先前的设计。</translation>
    </message>
    <message>
        <source>Unsaved work could not be copied for recovery. %1</source>
        <translation>无法为未保存的工作创建恢复副本。%1</translation>
    </message>
    <message>
        <source>Rows in bold differ. Changes are against the first option.</source>
        <translation>加粗的行存在差异。变化以第一个方案为基准。</translation>
    </message>
    <message>
        <source>It cannot be built. %1</source>
        <translation>无法构建。%1</translation>
    </message>
    <message>
        <source>Cost by category</source>
        <translation>各类别成本</translation>
    </message>
    <message>
        <source>%1, at placeholder prices</source>
        <translation>%1，按占位价格</translation>
    </message>
    <message>
        <source>Copper %1, optical %2</source>
        <translation>铜缆 %1，光缆 %2</translation>
    </message>
    <message>
        <source>Installed cables and their optics, by medium</source>
        <translation>安装的线缆及其光器件，按介质划分</translation>
    </message>
    <message>
        <source>%1 cables, by the metres ordered</source>
        <translation>%1 根线缆，按订购米数划分</translation>
    </message>
    <message>
        <source>Planning other sizes…</source>
        <translation>正在规划其他规模…</translation>
    </message>
    <message>
        <source>The same choices at %1 sizes, in endpoints</source>
        <translation>相同配置下的 %1 种规模，以端点数计</translation>
    </message>
    <message>
        <source>Copper against optical</source>
        <translation>铜缆与光缆对比</translation>
    </message>
    <message>
        <source>Cost by link class</source>
        <translation>各链路类别成本</translation>
    </message>
    <message>
        <source>Cables by length</source>
        <translation>线缆长度分布</translation>
    </message>
    <message>
        <source>Cost per endpoint by cluster size</source>
        <translation>不同集群规模的每端点成本</translation>
    </message>
    <message>
        <source>This design: %1</source>
        <translation>此设计：%1</translation>
    </message>
    <message>
        <source>%1 tiers</source>
        <translation>%1 层</translation>
    </message>
    <message>
        <source>%1 {1:endpoint|endpoints}</source>
        <translation>%1 个端点</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>每个 %1</translation>
    </message>
    <message>
        <source>Every row and every column closes into a ring</source>
        <translation>每行、每列都闭合成环</translation>
    </message>
    <message>
        <source>Each router is joined to all others in its row and its column</source>
        <translation>每台路由器与同行、同列的所有其他路由器相连</translation>
    </message>
    <message>
        <source>Each router is joined to those beside it</source>
        <translation>每台路由器与相邻路由器相连</translation>
    </message>
    <message>
        <source>%1, with up to %2 {2:host|hosts} each</source>
        <translation>%1，每台最多接 %2 台主机</translation>
    </message>
    <message>
        <source>Each mark is a cube of %1 dimensions; %2</source>
        <translation>每个标记是一个 %1 维立方体；%2</translation>
    </message>
    <message>
        <source>The first four dimensions</source>
        <translation>前四个维度</translation>
    </message>
    <message>
        <source>Routers whose numbers differ in one bit are joined</source>
        <translation>编号仅差一个二进制位的路由器相连</translation>
    </message>
    <message>
        <source>%1, drawn in blocks</source>
        <translation>%1，按块绘制</translation>
    </message>
    <message>
        <source>%1 blocks of %2</source>
        <translation>%1 个块，每块 %2</translation>
    </message>
    <message>
        <source>Layer 1 of %1: %2 × %3 routers</source>
        <translation>第 1 层（共 %1 层）：%2 × %3 台路由器</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>%1, %2 a pair</source>
        <translation>%1，每对之间 %2 条</translation>
    </message>
    <message>
        <source>%1 groups, each joined to every other</source>
        <translation>%1 个组，两两相连</translation>
    </message>
    <message>
        <source>%1 groups, each joined to some others</source>
        <translation>%1 个组，每组与部分其他组相连</translation>
    </message>
    <message>
        <source>%1, through circuit switches</source>
        <translation>%1，经电路交换机</translation>
    </message>
    <message>
        <source>Up to %1 {1:host|hosts} a leaf</source>
        <translation>每台叶交换机最多接 %1 台主机</translation>
    </message>
    <message>
        <source>Inside a group: %1 under %2</source>
        <translation>组内：%2下接 %1</translation>
    </message>
    <message>
        <source>%1; each spine reaches some of the groups</source>
        <translation>%1；每台脊交换机连接部分组</translation>
    </message>
    <message>
        <source>%1; each spine reaches every group</source>
        <translation>%1；每台脊交换机连接所有组</translation>
    </message>
    <message>
        <source>Inside a group: %1, each joined to every other</source>
        <translation>组内：%1，两两相连</translation>
    </message>
    <message>
        <source>Inside a group: a flattened butterfly of %1</source>
        <translation>组内：%1 的扁平蝶形网络</translation>
    </message>
    <message>
        <source>%1; up to %2 {2:host|hosts} a router</source>
        <translation>%1；每台路由器最多接 %2 台主机</translation>
    </message>
    <message>
        <source>Networks %1–%2</source>
        <translation>网络 %1–%2</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>in %1 separate networks</source>
        <translation>分属 %1 个独立网络</translation>
    </message>
    <message>
        <source>with ports on each</source>
        <translation>在每个网络上都有端口</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>Pods %1–%2</source>
        <translation>Pod %1–%2</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>第 %1 对</translation>
    </message>
    <message>
        <source>Pairs %1–%2</source>
        <translation>第 %1–%2 对</translation>
    </message>
    <message>
        <source>Rail group %1</source>
        <translation>轨道组 %1</translation>
    </message>
    <message>
        <source>Rail groups %1–%2</source>
        <translation>轨道组 %1–%2</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>导向器交换机</translation>
    </message>
    <message>
        <source>%1 {1:port|ports} of %2</source>
        <translation>%1 个 %2 端口</translation>
    </message>
    <message>
        <source>%1-port {2:director|directors}</source>
        <translation>%1 端口导向器交换机</translation>
    </message>
    <message>
        <source>%1 ports</source>
        <translation>%1 端口</translation>
    </message>
    <message>
        <source>%1, %2 up</source>
        <translation>%1，%2 个上行</translation>
    </message>
    <message>
        <source>Row %1, slot %2</source>
        <translation>第 %1 列，第 %2 位</translation>
    </message>
    <message>
        <source>Its place is kept for later</source>
        <translation>此位置为后期预留</translation>
    </message>
    <message>
        <source>%1 of %2, %3 of %4, %5</source>
        <translation>%1 / %2，%3 / %4，%5</translation>
    </message>
    <message>
        <source>Rack %1, unit %2</source>
        <translation>机柜 %1，第 %2 U</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Cables along row %1 here</source>
        <translation>此处沿第 %1 列敷设的线缆</translation>
    </message>
    <message>
        <source>%1 racks in %6 halls, %7 apart (not to scale)</source>
        <translation>%1 个机柜，分布于 %6 个机房，相距 %7（未按比例）</translation>
    </message>
    <message>
        <source>%1 compute and %2 network {2:rack|racks} in %6 halls, %7 apart (not to scale)</source>
        <translation>%1 个计算机柜和 %2 个网络机柜，分布于 %6 个机房，相距 %7（未按比例）</translation>
    </message>
    <message>
        <source>%1 {1:rack|racks} in %3 {3:row|rows}, on %4 × %5</source>
        <translation>%1 个机柜，共 %3 列，占地 %4 × %5</translation>
    </message>
    <message>
        <source>%1 compute and %2 network {2:rack|racks} in %3 {3:row|rows}, on %4 × %5</source>
        <translation>%1 个计算机柜和 %2 个网络机柜，共 %3 列，占地 %4 × %5</translation>
    </message>
    <message>
        <source>%1 {1:rack|racks} later</source>
        <translation>后期 %1 个机柜</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>机房 %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>%1 host {1:port|ports}</source>
        <translation>%1 个主机端口</translation>
    </message>
    <message>
        <source>Switch, with its host ports</source>
        <translation>交换机及其主机端口</translation>
    </message>
    <message>
        <source>Leaf, over its host ports</source>
        <translation>叶交换机，下方为其主机端口</translation>
    </message>
    <message>
        <source>Links, wider where there are more</source>
        <translation>链路，越多则线越粗</translation>
    </message>
    <message>
        <source>Up to half</source>
        <translation>不超过半载</translation>
    </message>
    <message>
        <source>Up to full</source>
        <translation>不超过满载</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>Bottleneck: %1</source>
        <translation>瓶颈：%1</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Row %1 of %2, from the front: %3 {3:rack|racks} drawing %4 and weighing %5</source>
        <translation>第 %1 列（共 %2 列）正视图：%3 个机柜，功耗 %4，重 %5</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后期</translation>
    </message>
    <message>
        <source>Liquid cooling</source>
        <translation>液冷</translation>
    </message>
    <message>
        <source>%1 panels</source>
        <translation>%1 个配线架</translation>
    </message>
    <message>
        <source>%1 managers</source>
        <translation>%1 台管理器</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空余 %1</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>%1, %2 %3. Today it has %4 of its %5 switches</source>
        <translation>%1，%2 %3。当前有 %4 台交换机，最终共 %5 台</translation>
    </message>
    <message>
        <source>Lines are bundles</source>
        <translation>连线表示链路束</translation>
    </message>
    <message>
        <source>The busiest is asked for %1; %2 out of service</source>
        <translation>最繁忙链路的负载需求为 %1；%2 已停用</translation>
    </message>
    <message>
        <source>rail %1</source>
        <translation>轨道 %1</translation>
    </message>
    <message>
        <source>%2%1B</source>
        <translation>%2%1B</translation>
    </message>
    <message>
        <source>%2%1M</source>
        <translation>%2%1M</translation>
    </message>
    <message>
        <source>%2%1k</source>
        <translation>%2%1k</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>as under Media</source>
        <translation>同“介质”中的设置</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>As the switch&apos;s ports</source>
        <translation>同交换机端口</translation>
    </message>
    <message>
        <source>Advised: %1, routing with %2</source>
        <translation>建议：%1，使用 %2 路由</translation>
    </message>
    <message>
        <source>%1 Prices are in %2.</source>
        <translation>%1 价格以 %2 计。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Enter the exchange rate, a number from %1 to %2.</source>
        <translation>请输入汇率，范围为 %1 到 %2。</translation>
    </message>
    <message>
        <source>The catalog&apos;s prices are converted at the rate. If the currency changes, so are those that you entered.</source>
        <translation>目录价格按此汇率换算。如果更改货币，您输入的价格也会一并换算。</translation>
    </message>
    <message>
        <source>1 %1 costs</source>
        <translation>1 %1 兑换</translation>
    </message>
    <message>
        <source>With these parts the design cannot be built. %1</source>
        <translation>使用这些部件无法构建此设计。%1</translation>
    </message>
    <message>
        <source>Update from the built-in catalog</source>
        <translation>从内置目录更新</translation>
    </message>
    <message>
        <source>A saved design keeps the parts and placeholder prices that it was made with. Updating takes today&apos;s. Your own parts and the prices that you entered stay.</source>
        <translation>已保存的设计会保留创建时的部件和占位价格。更新后将采用当前的数据。您的自有部件和您输入的价格保持不变。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Change anything</source>
        <translation>任意修改</translation>
    </message>
    <message>
        <source>The bill, the drawings and the costs follow at once. Point at a field to read here what it does.</source>
        <translation>物料清单、图纸和成本会立即随之更新。将指针移到字段上，即可在此查看其作用。</translation>
    </message>
    <message>
        <source>Add a node group</source>
        <translation>添加节点组</translation>
    </message>
    <message>
        <source>Add a fabric</source>
        <translation>添加网络</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>auto (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Racks and cabling</source>
        <translation>机柜与布线</translation>
    </message>
    <message>
        <source>Switches and managers</source>
        <translation>交换机与管理器</translation>
    </message>
    <message>
        <source>Nodes and growth</source>
        <translation>节点与扩容</translation>
    </message>
    <message>
        <source>Pinned counts</source>
        <translation>固定数量</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Media by link class</source>
        <translation>各链路类别的介质</translation>
    </message>
    <message>
        <source>Proposal and names</source>
        <translation>建议书与命名</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>报价</translation>
    </message>
    <message>
        <source>Flat prices, for a budget</source>
        <translation>统一价，用于预算</translation>
    </message>
    <message>
        <source>Discounts</source>
        <translation>折扣</translation>
    </message>
    <message>
        <source>Node group</source>
        <translation>节点组</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>Takes it out of the design. Undo brings it back.</source>
        <translation>将其从设计中移除。可通过撤销恢复。</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到 %1</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>新方案</translation>
    </message>
    <message>
        <source>An option has its own nodes, fabrics and floor. Prices and parts are shared.</source>
        <translation>每个方案有各自的节点、网络和场地。价格和部件是共用的。</translation>
    </message>
    <message>
        <source>The design so far</source>
        <translation>现有设计</translation>
    </message>
    <message>
        <source>The new option</source>
        <translation>新方案</translation>
    </message>
    <message>
        <source>Add the option %1</source>
        <translation>添加方案 %1</translation>
    </message>
    <message>
        <source>Rename the option</source>
        <translation>重命名方案</translation>
    </message>
    <message>
        <source>The customer sees this name.</source>
        <translation>客户会看到此名称。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete the option %1</source>
        <translation>删除方案 %1</translation>
    </message>
    <message>
        <source>What you change or add is saved in this design. Prices here are in %1; one that you enter in the bill or import comes before them. Cables, transceivers and fibres serve fabrics with a switch from this list; a generic switch takes generic ones.</source>
        <translation>您修改或添加的内容将保存在此设计中。此处价格以 %1 计；在物料清单中输入或导入的价格优先。线缆、光模块和光纤用于采用此列表中交换机的网络；通用交换机使用通用部件。</translation>
    </message>
    <message>
        <source>Kind of part</source>
        <translation>部件类型</translation>
    </message>
    <message>
        <source>Add one like it</source>
        <translation>添加类似部件</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1（自有）</translation>
    </message>
    <message>
        <source>Back to built-in</source>
        <translation>恢复为内置</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>Another entry has this id.</source>
        <translation>已有其他条目使用此 ID。</translation>
    </message>
    <message>
        <source>It is not in the list.</source>
        <translation>不在列表中。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>识别为</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Still a placeholder</source>
        <translation>仍为占位价格</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已匹配</translation>
    </message>
    <message>
        <source>Kept for later</source>
        <translation>留待后用</translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>No such part is known.</source>
        <translation>没有此部件。</translation>
    </message>
    <message>
        <source>In the catalog, but not on this bill.</source>
        <translation>在目录中，但不在此物料清单中。</translation>
    </message>
    <message>
        <source>Import prices from %1</source>
        <translation>从 %1 导入价格</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字格式</translation>
    </message>
    <message>
        <source>As the list shows</source>
        <translation>按价格表判断</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>By its heading</source>
        <translation>按表头</translation>
    </message>
    <message>
        <source>By its heading: column %1</source>
        <translation>按表头：第 %1 列</translation>
    </message>
    <message>
        <source>The list is in %1, so the quote will be too. For the other prices, 1 %2 costs</source>
        <translation>价格表以 %1 计价，报价也将采用该货币。换算其他价格时，1 %2 兑换</translation>
    </message>
    <message>
        <source>Import prices</source>
        <translation>导入价格</translation>
    </message>
    <message>
        <source>%4. %1, %2 without optics. It brings its vendor&apos;s cages, cables and optics. %3</source>
        <translation>%4。%1，不含光器件时 %2。采用其厂商的笼位、线缆和光器件。%3</translation>
    </message>
    <message>
        <source>Your own entry.</source>
        <translation>您的自有条目。</translation>
    </message>
    <message>
        <source>Its figures are verified.</source>
        <translation>其数据已核实。</translation>
    </message>
    <message>
        <source>Not all its figures are verified.</source>
        <translation>其数据尚未全部核实。</translation>
    </message>
    <message>
        <source>Same as the leaves</source>
        <translation>同叶交换机</translation>
    </message>
    <message>
        <source>%1-port fixed</source>
        <translation>%1 端口盒式</translation>
    </message>
    <message>
        <source>A fixed switch is one chip in a small box, and the cheapest a port. More ports hold more hosts in fewer tiers.</source>
        <translation>盒式交换机是单芯片的小型设备，每端口价格最低。端口越多，就能以更少的层数容纳更多主机。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>A generic switch with any number of ports, priced by the port.</source>
        <translation>端口数任意的通用交换机，按端口计价。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cable labels (PDF)</source>
        <translation>线缆标签（PDF）</translation>
    </message>
    <message>
        <source>Cable labels: %1</source>
        <translation>线缆标签：%1</translation>
    </message>
    <message>
        <source>The PDF could not be drawn.</source>
        <translation>无法生成 PDF。</translation>
    </message>
    <message>
        <source>There is nothing to plot.</source>
        <translation>没有可绘制的内容。</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>图片（PNG）</translation>
    </message>
    <message>
        <source>Vector drawing (SVG)</source>
        <translation>矢量图（SVG）</translation>
    </message>
    <message>
        <source>Page (PDF)</source>
        <translation>页面（PDF）</translation>
    </message>
    <message>
        <source>Cannot write %1: the picture could not be drawn.</source>
        <translation>无法写入 %1：图片绘制失败。</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>Ratios and assumptions</source>
        <translation>比例与假设</translation>
    </message>
    <message>
        <source>Checklists</source>
        <translation>检查清单</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Continued</source>
        <translation>续</translation>
    </message>
    <message>
        <source>The rest of this proposal is of the option &quot;%1&quot;.</source>
        <translation>本建议书的其余部分针对方案“%1”。</translation>
    </message>
    <message>
        <source>%1 of the %2 rows are shown. </source>
        <translation>共 %2 列，显示其中 %1 列。 </translation>
    </message>
    <message>
        <source>Rack elevations</source>
        <translation>机柜立面图</translation>
    </message>
    <message>
        <source>Proposal for a cluster interconnect</source>
        <translation>集群互连建议书</translation>
    </message>
    <message>
        <source>Prepared for</source>
        <translation>呈送</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>编制</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The check needs OpenSM and the simulator ibsim. On Debian or Ubuntu: apt install opensm ibsim-utils</source>
        <translation>此检查需要 OpenSM 和模拟器 ibsim。在 Debian 或 Ubuntu 上：apt install opensm ibsim-utils</translation>
    </message>
    <message>
        <source>Its log gives no reason.</source>
        <translation>其日志未给出原因。</translation>
    </message>
    <message>
        <source>ibsim did not load the fabric: %1</source>
        <translation>ibsim 未能加载网络：%1</translation>
    </message>
    <message>
        <source>The simulator stopped.</source>
        <translation>模拟器已停止。</translation>
    </message>
    <message>
        <source>The engine refused it. %1</source>
        <translation>路由引擎拒绝了此网络。%1</translation>
    </message>
    <message>
        <source>The subnet did not come up. %1</source>
        <translation>子网未能启动。%1</translation>
    </message>
    <message>
        <source>Only %1 of %2 nodes were reached.</source>
        <translation>%2 个节点中仅 %1 个可达。</translation>
    </message>
    <message>
        <source>It needs %1 addresses, and a subnet has %2.</source>
        <translation>需要 %1 个地址，而一个子网只有 %2 个。</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>Routable</source>
        <translation>可路由</translation>
    </message>
    <message>
        <source>Not routable</source>
        <translation>不可路由</translation>
    </message>
    <message>
        <source>OpenSM was run on the planned wiring, in a simulator.</source>
        <translation>已在模拟器中对规划的连线运行 OpenSM。</translation>
    </message>
    <message>
        <source>Subnet</source>
        <translation>子网</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Nodes reached</source>
        <translation>可达节点</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Routed, with no fallback</source>
        <translation>路由成功，未回退</translation>
    </message>
    <message>
        <source>Nodes are switch chips and adapters. The check says nothing of speed, cables, throughput or other subnet managers.</source>
        <translation>节点指交换芯片和网卡。此检查不涉及速率、线缆、吞吐量或其他子网管理器。</translation>
    </message>
    <message>
        <source>Link loads</source>
        <translation>链路负载</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Save &quot;%1&quot; as a picture…</source>
        <translation>将“%1”另存为图片…</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>Where to buy: %1</source>
        <translation>购买渠道：%1</translation>
    </message>
    <message>
        <source>Fabric %1</source>
        <translation>网络 %1</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Later · %1</source>
        <translation>后期 · %1</translation>
    </message>
    <message>
        <source>Today · %1</source>
        <translation>当前 · %1</translation>
    </message>
    <message>
        <source>Set by this fabric&apos;s flat prices, under Advanced.</source>
        <translation>由“高级”中此网络的统一价决定。</translation>
    </message>
    <message>
        <source>Change it under Quote, Services and other lines.</source>
        <translation>请在“报价”的“服务及其他条目”中修改。</translation>
    </message>
    <message>
        <source>A placeholder. Double-click to enter your price.</source>
        <translation>占位价格。双击可输入您的价格。</translation>
    </message>
    <message>
        <source>Your price. Clear it to go back to the placeholder, %1.</source>
        <translation>您的价格。清除后将恢复为占位价格 %1。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Filter the lines</source>
        <translation>筛选条目</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>复制以用于电子表格</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Set the purchase link…</source>
        <translation>设置购买链接…</translation>
    </message>
    <message>
        <source>Open the purchase link</source>
        <translation>打开购买链接</translation>
    </message>
    <message>
        <source>* %1 Double-click a line to enter your price.</source>
        <translation>* %1 双击条目可输入您的价格。</translation>
    </message>
    <message>
        <source>† No order code: order it by its description.</source>
        <translation>† 无订货号：请按描述订购。</translation>
    </message>
    <message>
        <source>Running for %1 {1:year|years}: %2</source>
        <translation>运行 %1 年：%2</translation>
    </message>
    <message>
        <source>Later: %1</source>
        <translation>后期：%1</translation>
    </message>
    <message>
        <source>Lines shown: %1</source>
        <translation>所示条目：%1</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>总计：%1</translation>
    </message>
    <message>
        <source>The price of %1 is unchanged: %2</source>
        <translation>%1 的价格未更改：%2</translation>
    </message>
    <message>
        <source>%1 is not from 0 to %2.</source>
        <translation>%1 不在 0 到 %2 的范围内。</translation>
    </message>
    <message>
        <source>Price of %1</source>
        <translation>%1 的价格</translation>
    </message>
    <message>
        <source>Part shown</source>
        <translation>显示的部分</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in. The wheel zooms too, and a drag pans.</source>
        <translation>放大。也可用滚轮缩放，拖动平移。</translation>
    </message>
    <message>
        <source>Fit the whole drawing</source>
        <translation>显示全图</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>图纸</translation>
    </message>
    <message>
        <source>Drag to pan, scroll to zoom</source>
        <translation>拖动平移，滚动缩放</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>No warnings. %1 {1:link is|links are} wired port to port, measured and within reach.</source>
        <translation>没有警告。%1 条链路均已逐端口连接并测算长度，且在传输距离内。</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>重新规划</translation>
    </message>
    <message>
        <source>See the difference</source>
        <translation>查看差异</translation>
    </message>
    <message>
        <source>Go to field</source>
        <translation>转到字段</translation>
    </message>
    <message>
        <source>%1 MW</source>
        <translation>%1 MW</translation>
    </message>
    <message>
        <source>today, placeholder prices</source>
        <translation>当前，占位价格</translation>
    </message>
    <message>
        <source>today</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>total, placeholder prices</source>
        <translation>总计，占位价格</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>per endpoint</source>
        <translation>每端点</translation>
    </message>
    <message>
        <source>The total over the %1 host {1:port|ports} of the fabric &quot;%2&quot;.</source>
        <translation>总价分摊到网络“%2”的 %1 个主机端口。</translation>
    </message>
    <message>
        <source>{1:switch|switches}</source>
        <translation>台交换机</translation>
    </message>
    <message>
        <source>Installed, without spares.</source>
        <translation>安装数量，不含备件。</translation>
    </message>
    <message>
        <source>{1:cable|cables}</source>
        <translation>根线缆</translation>
    </message>
    <message>
        <source>Installed cables and fibres, without spares.</source>
        <translation>安装的线缆和光纤，不含备件。</translation>
    </message>
    <message>
        <source>fabric power</source>
        <translation>网络功耗</translation>
    </message>
    <message>
        <source>The typical draw of switches, managers and optics. With the nodes it is %1.</source>
        <translation>交换机、管理器和光器件的典型功耗。计入节点后为 %1。</translation>
    </message>
    <message>
        <source>{1:rack|racks}, %2 t</source>
        <translation>个机柜，%2 t</translation>
    </message>
    <message>
        <source>%1 compute and %2 network, weighing %3 with all that is in them and the cables.</source>
        <translation>%1 个计算机柜和 %2 个网络机柜，连同柜内全部设备和线缆共重 %3。</translation>
    </message>
    <message>
        <source>ratio %1</source>
        <translation>比例 %1</translation>
    </message>
    <message>
        <source>The oversubscription of the fabric &quot;%1&quot; as built. Below 1:1 it has uplinks to spare, as equal bundles often give.</source>
        <translation>网络“%1”建成后的收敛比。低于 1:1 表示上行链路有富余，这在等量成束时很常见。</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>From, port</source>
        <translation>起点，端口</translation>
    </message>
    <message>
        <source>To, port</source>
        <translation>终点，端口</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>走线长度</translation>
    </message>
    <message>
        <source>Ordered in all</source>
        <translation>订购总长</translation>
    </message>
    <message>
        <source>Find a device, rack or cable</source>
        <translation>查找设备、机柜或线缆</translation>
    </message>
    <message>
        <source>%1 of %2 links</source>
        <translation>%1 / %2 条链路</translation>
    </message>
    <message>
        <source>Compact beside textbook</source>
        <translation>紧凑式与教科书式对比</translation>
    </message>
    <message>
        <source>This topology has one sizing: its formulas already follow the number of hosts.</source>
        <translation>此拓扑只有一种规模配置：其公式已随主机数变化。</translation>
    </message>
    <message>
        <source>All switches</source>
        <translation>全部交换机</translation>
    </message>
    <message>
        <source>Switch links</source>
        <translation>交换机间链路</translation>
    </message>
    <message>
        <source>The other sizing cannot be built. %1</source>
        <translation>另一种规模配置无法构建。%1</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>%1 (for %2 links)</source>
        <translation>%1（用于 %2 条链路）</translation>
    </message>
    <message>
        <source>Cage %1  ›  %2  ›  cage %3</source>
        <translation>笼位 %1  ›  %2  ›  笼位 %3</translation>
    </message>
    <message>
        <source>%1. At the final size its first port leads to %2, port %3, and its second to %4, port %5.</source>
        <translation>%1。达到最终规模时，其第一个端口连至 %2 的端口 %3，第二个连至 %4 的端口 %5。</translation>
    </message>
    <message>
        <source>%1 = %2, ordered as %3</source>
        <translation>%1 = %2，按 %3 订购</translation>
    </message>
    <message>
        <source>Select a link to see the stretches of its length and the parts that carry it.</source>
        <translation>选择一条链路，可查看其各段长度及所用部件。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Save the list…</source>
        <translation>保存列表…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Nothing was checked</source>
        <translation>未进行检查</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>保存列表</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未导出任何内容</translation>
    </message>
    <message>
        <source>Check with OpenSM</source>
        <translation>用 OpenSM 检查</translation>
    </message>
    <message>
        <source>OpenSM is routing the plan in the simulator…</source>
        <translation>OpenSM 正在模拟器中为规划计算路由…</translation>
    </message>
    <message>
        <source>As built: %1</source>
        <translation>实建：%1</translation>
    </message>
    <message>
        <source>Reading the dump…</source>
        <translation>正在读取转储…</translation>
    </message>
    <message>
        <source>%1 against the design</source>
        <translation>%1 与设计对比</translation>
    </message>
    <message>
        <source>Use a name map…</source>
        <translation>使用名称映射…</translation>
    </message>
    <message>
        <source>Use a name map</source>
        <translation>使用名称映射</translation>
    </message>
    <message>
        <source>Name maps</source>
        <translation>名称映射</translation>
    </message>
    <message>
        <source>Customer&apos;s copy, without discounts</source>
        <translation>客户版，不显示折扣</translation>
    </message>
    <message>
        <source>Customer&apos;s copy, without prices</source>
        <translation>客户版，不显示价格</translation>
    </message>
    <message>
        <source>Proposal (PDF)…</source>
        <translation>建议书（PDF）…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>For the installer</source>
        <translation>供施工方使用</translation>
    </message>
    <message>
        <source>For tools</source>
        <translation>供工具使用</translation>
    </message>
    <message>
        <source>Export everything…</source>
        <translation>全部导出…</translation>
    </message>
    <message>
        <source>CSV options</source>
        <translation>CSV 选项</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>This view: %1…</source>
        <translation>当前视图：%1…</translation>
    </message>
    <message>
        <source>Semicolons between columns</source>
        <translation>用分号分隔各列</translation>
    </message>
    <message>
        <source>Decimal commas</source>
        <translation>用逗号作小数点</translation>
    </message>
    <message>
        <source>Byte-order mark, for Excel</source>
        <translation>字节顺序标记，用于 Excel</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>customer</source>
        <translation>客户版</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>导出：%1</translation>
    </message>
    <message>
        <source>Export the customer&apos;s copy: %1</source>
        <translation>导出客户版：%1</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>With prices, after any discount</source>
        <translation>含价格（折后）</translation>
    </message>
    <message>
        <source>Change the cover</source>
        <translation>修改封面</translation>
    </message>
    <message>
        <source>Export the proposal</source>
        <translation>导出建议书</translation>
    </message>
    <message>
        <source>These stand on its cover, and are saved with the design.</source>
        <translation>这些内容显示在封面上，并随设计保存。</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>建议书</translation>
    </message>
    <message>
        <source>Export everything</source>
        <translation>全部导出</translation>
    </message>
    <message>
        <source>The proposal, the workbook, the installer&apos;s pack and the files for tools go into one new folder. It is the customer&apos;s copy, so it shows no discounts.</source>
        <translation>建议书、工作簿、施工包和供工具使用的文件将放入一个新文件夹。这是客户版，因此不显示折扣。</translation>
    </message>
    <message>
        <source>Choose where the folder goes</source>
        <translation>选择文件夹的存放位置</translation>
    </message>
    <message>
        <source>Fabricplan designs</source>
        <translation>Fabricplan 设计</translation>
    </message>
    <message>
        <source>Open a design</source>
        <translation>打开设计</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>%1 was changed by someone else since you opened or saved it.</source>
        <translation>自您打开或保存后，%1 已被他人修改。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>以其他名称保存…</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save the design</source>
        <translation>保存设计</translation>
    </message>
    <message>
        <source>The design was not saved</source>
        <translation>设计未保存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t save</source>
        <translation>不保存(&amp;N)</translation>
    </message>
    <message>
        <source>Fabricplan ended before &quot;%1&quot; was saved. Bring that work back?</source>
        <translation>Fabricplan 在保存“%1”之前已退出。是否恢复这些工作？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>正在规划</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>Open the output of ibnetdiscover or iblinkinfo</source>
        <translation>打开 ibnetdiscover 或 iblinkinfo 的输出</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Check with &amp;OpenSM…</source>
        <translation>用 OpenSM 检查(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Inspect a fabric as built…</source>
        <translation>查看实建网络(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Verify a fabric against this design…</source>
        <translation>对照此设计核验网络(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Prices and parts</source>
        <translation>价格与部件</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Other exports</source>
        <translation>其他导出</translation>
    </message>
    <message>
        <source>Export workbook</source>
        <translation>导出工作簿</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Growth to a final size</source>
        <translation>扩容至最终规模</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear selection</source>
        <translation>清除选择(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Lengths in &amp;feet</source>
        <translation>长度以英尺显示(&amp;F)</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Getting around</source>
        <translation>操作入门(&amp;G)</translation>
    </message>
    <message>
        <source>Getting around</source>
        <translation>操作入门</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Change&lt;/b&gt; any field and everything follows. An empty field is derived; the arrow keys step a count.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Pick&lt;/b&gt; a rack, a switch or a line of the bill, and its cables light up in every view. Esc clears it.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Zoom&lt;/b&gt; a drawing with the wheel or + and −, pan with a drag or the arrow keys, and fit it with 0.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Prices&lt;/b&gt; are placeholders until you import a list with Ctrl+I, or double-click a line of the bill and enter yours.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Export&lt;/b&gt; the workbook with Ctrl+E. A right click on a cost chart saves that chart alone.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;修改&lt;/b&gt;任一字段，所有内容随之更新。留空的字段会自动推算；方向键可增减数量。&lt;/p&gt;&lt;p&gt;&lt;b&gt;选择&lt;/b&gt;机柜、交换机或物料清单条目，其线缆会在所有视图中高亮。按 Esc 清除选择。&lt;/p&gt;&lt;p&gt;&lt;b&gt;缩放&lt;/b&gt;图纸可用滚轮或 + 和 −，平移可拖动或用方向键，按 0 显示全图。&lt;/p&gt;&lt;p&gt;&lt;b&gt;价格&lt;/b&gt;起初为占位价格，可按 Ctrl+I 导入价格表，或双击物料清单条目输入您的价格。&lt;/p&gt;&lt;p&gt;&lt;b&gt;导出&lt;/b&gt;工作簿请按 Ctrl+E。右键单击成本图表可单独保存该图表。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;About Fabricplan</source>
        <translation>关于 Fabricplan(&amp;A)</translation>
    </message>
    <message>
        <source>About Fabricplan</source>
        <translation>关于 Fabricplan</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Fabricplan %1&lt;/h3&gt;&lt;p&gt;A port-exact planner for HPC and AI cluster interconnects.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3, with no warranty. Built with Qt and QCustomPlot.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Fabricplan %1&lt;/h3&gt;&lt;p&gt;精确到端口的 HPC 与 AI 集群互连规划工具。&lt;/p&gt;&lt;p&gt;本程序是依据 GNU 通用公共许可证第 3 版发布的自由软件，不提供任何担保。使用 Qt 和 QCustomPlot 构建。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>方案(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Duplicate as a new option…</source>
        <translation>复制为新方案(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>The option that the window shows and edits.</source>
        <translation>窗口中显示和编辑的方案。</translation>
    </message>
    <message>
        <source>&amp;Quote</source>
        <translation>报价(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Import a price list…</source>
        <translation>导入价格表(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a price list</source>
        <translation>导入价格表</translation>
    </message>
    <message>
        <source>Price lists</source>
        <translation>价格表</translation>
    </message>
    <message>
        <source>&amp;Reset all prices to placeholders</source>
        <translation>将所有价格重置为占位价格(&amp;R)</translation>
    </message>
    <message>
        <source>Reset prices</source>
        <translation>重置价格</translation>
    </message>
    <message>
        <source>&amp;Currency…</source>
        <translation>货币(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Discounts, spares and running cost</source>
        <translation>折扣、备件与运行成本(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Services and other lines…</source>
        <translation>服务及其他条目(&amp;S)…</translation>
    </message>
    <message>
        <source>Purchase &amp;links…</source>
        <translation>购买链接(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Parts…</source>
        <translation>部件(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Update from the built-in catalog…</source>
        <translation>从内置目录更新(&amp;U)…</translation>
    </message>
    <message>
        <source>Prices are matched to the bill, and this design has none yet. %1</source>
        <translation>价格需与物料清单匹配，而此设计还没有物料清单。%1</translation>
    </message>
    <message>
        <source>%1 was not imported</source>
        <translation>未能导入 %1</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Without &amp;discounts</source>
        <translation>不显示折扣(&amp;D)</translation>
    </message>
    <message>
        <source>Without any &amp;prices</source>
        <translation>不显示任何价格(&amp;P)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Manual, in English</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>End the presentation</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>This design cannot be built yet. The reason is below.</source>
        <translation>此设计暂时无法构建。原因见下方。</translation>
    </message>
    <message>
        <source>Clear the selection (Esc)</source>
        <translation>清除选择（Esc）</translation>
    </message>
    <message>
        <source>%1: %2 {2:cable|cables} lit, costing %3</source>
        <translation>%1：已高亮 %2 根线缆，成本 %3</translation>
    </message>
    <message>
        <source>--message-bytes: %1 is not from 1 to %2.</source>
        <translation>--message-bytes：%1 不在 1 到 %2 的范围内。</translation>
    </message>
    <message>
        <source>--fail: %1 is neither a switch&apos;s name in devices-csv nor a link&apos;s number in links-csv.</source>
        <translation>--fail：%1 既不是 devices-csv 中的交换机名称，也不是 links-csv 中的链路编号。</translation>
    </message>
    <message>
        <source>--fail-plane: the fabric %1 has no plane %2, only %3.</source>
        <translation>--fail-plane：网络 %1 没有平面 %2，只有 %3 个平面。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>A change order has two sides. Give a second file, or name an option with --to.</source>
        <translation>变更单需要对比双方。请提供第二个文件，或用 --to 指定方案。</translation>
    </message>
    <message>
        <source>--fabric applies to the topology view only: the others show all fabrics.</source>
        <translation>--fabric 仅适用于拓扑视图：其他视图会显示所有网络。</translation>
    </message>
    <message>
        <source>--row applies to the racks view only.</source>
        <translation>--row 仅适用于机柜视图。</translation>
    </message>
    <message>
        <source>The cost view is all prices, which --hide leaves out.</source>
        <translation>成本视图的内容全是价格，而 --hide 会隐藏价格。</translation>
    </message>
    <message>
        <source>--row is %1, but the rows run from 1 to %2.</source>
        <translation>--row 为 %1，但列号范围是 1 到 %2。</translation>
    </message>
    <message>
        <source>--fabric does not apply to the proposal, which is of the whole design.</source>
        <translation>--fabric 不适用于建议书，因为建议书涵盖整个设计。</translation>
    </message>
    <message>
        <source>--view and --row apply to pictures only.</source>
        <translation>--view 和 --row 仅适用于图片。</translation>
    </message>
    <message>
        <source>--picture takes a file that ends in .png, .svg or .pdf.</source>
        <translation>--picture 需要以 .png、.svg 或 .pdf 结尾的文件。</translation>
    </message>
    <message>
        <source>%1 more rows that are not for this bill are left out here.</source>
        <translation>另有 %1 行与此物料清单无关，此处未列出。</translation>
    </message>
    <message>
        <source>Still placeholders: %1.</source>
        <translation>仍为占位价格：%1。</translation>
    </message>
    <message>
        <source>--exchange-rate is for a list that puts the quote into another currency, and this one does not.</source>
        <translation>--exchange-rate 用于会改变报价货币的价格表，而此价格表不会改变货币。</translation>
    </message>
    <message>
        <source>None of --speeds is of the --protocol.</source>
        <translation>--speeds 中没有属于 --protocol 所指协议的速率。</translation>
    </message>
    <message>
        <source>--adopt is %1, but the front has %2 {2:design|designs}.</source>
        <translation>--adopt 为 %1，但前沿上只有 %2 个设计。</translation>
    </message>
    <message>
        <source>Give the range with --from and --to, or the points with --values.</source>
        <translation>请用 --from 和 --to 指定范围，或用 --values 指定各点。</translation>
    </message>
    <message>
        <source>No point can be built: %1</source>
        <translation>所有点都无法构建：%1</translation>
    </message>
    <message>
        <source>A port-exact planner for HPC and AI cluster interconnects.</source>
        <translation>精确到端口的 HPC 与 AI 集群互连规划工具。</translation>
    </message>
    <message>
        <source>The view to open: %1.</source>
        <translation>要打开的视图：%1。</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>保存窗口截图并退出。</translation>
    </message>
    <message>
        <source>A price list to import, CSV or XLSX.</source>
        <translation>要导入的价格表，CSV 或 XLSX 格式。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>A design file. Without one, an example opens.</source>
        <translation>设计文件。未指定时将打开示例。</translation>
    </message>
    <message>
        <source>%1 cycles or %2</source>
        <translation>%1 个周期（%2）</translation>
    </message>
    <message>
        <source>This routing can deadlock with %1 {1:virtual channel|virtual channels}: %2 links can wait for each other in a circle.</source>
        <translation>使用 %1 个虚通道时，此路由可能死锁：%2 条链路可能循环等待。</translation>
    </message>
    <message>
        <source>With %1 it cannot.</source>
        <translation>使用 %1 个则不会。</translation>
    </message>
    <message>
        <source>It needs more than %1. Take another routing.</source>
        <translation>它需要超过 %1 个。请改用其他路由。</translation>
    </message>
    <message>
        <source>The unloaded latency is %1, and the channel loads allow at most %2.</source>
        <translation>空载时延为 %1，通道负载最多允许 %2。</translation>
    </message>
    <message>
        <source>With plain input-queued routers it sustains %1 of line rate.</source>
        <translation>使用简单的输入排队路由器时，可持续承载线速的 %1。</translation>
    </message>
    <message>
        <source>At %1 the fabric deadlocked, and the run was stopped after %2 cycles.</source>
        <translation>负载为 %1 时网络发生死锁，运行已在 %2 个周期后停止。</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>This routing cannot deadlock with %1 {1:virtual channel|virtual channels}.</source>
        <translation>使用 %1 个虚通道时，此路由不会死锁。</translation>
    </message>
    <message>
        <source>Latency under load</source>
        <translation>负载下的时延</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>注入</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Latencies are in cycles / nanoseconds.</source>
        <translation>时延单位为周期 / 纳秒。</translation>
    </message>
    <message>
        <source>What is simulated</source>
        <translation>仿真内容</translation>
    </message>
    <message>
        <source>%1, among %2 {2:endpoint|endpoints}</source>
        <translation>%1，共 %2 个端点</translation>
    </message>
    <message>
        <source>%1, %2 {2:cycle|cycles}</source>
        <translation>%1，%2 个周期</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>%1 {1:virtual channel|virtual channels} of %2 flits</source>
        <translation>%1 个虚通道，每个 %2 个微片</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>%1 {1:flit|flits} of %2 bytes</source>
        <translation>%1 个微片，每个 %2 字节</translation>
    </message>
    <message>
        <source>%1 {1:cycle|cycles} each</source>
        <translation>每条 %1 个周期</translation>
    </message>
    <message>
        <source>%1 cycles, for their cables and error correction</source>
        <translation>%1 个周期，含线缆和纠错</translation>
    </message>
    <message>
        <source>A cycle is %1, and a real switch of this speed takes about %2 of them. Its shared buffers and congestion control are not modelled.</source>
        <translation>一个周期为 %1，此速率的真实交换机约需 %2 个周期。其共享缓冲区和拥塞控制未建模。</translation>
    </message>
    <message>
        <source>A smaller fabric of the same shape</source>
        <translation>同构的较小网络</translation>
    </message>
    <message>
        <source>These figures are not of your plan. Its cables are longer, too.</source>
        <translation>这些数据并非来自您的规划。您规划中的线缆也更长。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Sustained</source>
        <translation>可持续</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>已饱和</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>已停滞</translation>
    </message>
    <message>
        <source>No fabric of this shape has as few as %1 endpoints.</source>
        <translation>此结构的网络无法少至 %1 个端点。</translation>
    </message>
    <message>
        <source>This fabric is too large to simulate: %1</source>
        <translation>此网络过大，无法仿真：%1</translation>
    </message>
    <message>
        <source>a run of %1 cycles would move %2 flits through routers, and the limit is %3.</source>
        <translation>运行 %1 个周期将使 %2 个微片经过路由器，上限为 %3。</translation>
    </message>
    <message>
        <source>its buffers could fill with %1 flits, and the limit is %2.</source>
        <translation>其缓冲区可能积存 %1 个微片，上限为 %2。</translation>
    </message>
    <message>
        <source>A packet of %1 flits does not fit a buffer of %2, which only wormhole switching allows.</source>
        <translation>%1 个微片的数据包放不进 %2 个微片的缓冲区，只有虫孔交换允许这样。</translation>
    </message>
    <message>
        <source>it has %1 endpoints, and the limit is %2.</source>
        <translation>它有 %1 个端点，上限为 %2。</translation>
    </message>
    <message>
        <source>its %1 switches have too many routes.</source>
        <translation>其 %1 台交换机的路由过多。</translation>
    </message>
    <message>
        <source>No endpoint of this fabric sends anything under this pattern.</source>
        <translation>在此流量模式下，该网络没有端点发送数据。</translation>
    </message>
    <message>
        <source>Under load</source>
        <translation>负载仿真</translation>
    </message>
    <message>
        <source>The simulation was cancelled, so points are missing.</source>
        <translation>仿真已取消，因此缺少部分数据点。</translation>
    </message>
    <message>
        <source>Simulate again</source>
        <translation>重新仿真</translation>
    </message>
    <message>
        <source>The family&apos;s usual one</source>
        <translation>该拓扑的常用路由</translation>
    </message>
    <message>
        <source>Virtual channels</source>
        <translation>虚通道</translation>
    </message>
    <message>
        <source>Left empty: four, or twice what the routing needs.</source>
        <translation>留空：四个，或路由所需数量的两倍。</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Flits for each virtual channel. Left empty: 16, and more for a long link&apos;s round trip.</source>
        <translation>每个虚通道的微片数。留空：16，长链路按往返时间增加。</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>In flits of 32 bytes.</source>
        <translation>以 32 字节的微片计。</translation>
    </message>
    <message>
        <source>Router delay</source>
        <translation>路由器时延</translation>
    </message>
    <message>
        <source>In cycles. A cycle is one flit&apos;s time on a host&apos;s link.</source>
        <translation>以周期计。一个周期是一个微片在主机链路上的时间。</translation>
    </message>
    <message>
        <source>Link delay</source>
        <translation>链路时延</translation>
    </message>
    <message>
        <source>In cycles, for all links. Left empty, each has that of its cable.</source>
        <translation>以周期计，用于所有链路。留空则各自采用其线缆的时延。</translation>
    </message>
    <message>
        <source>Routings</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>未仿真</translation>
    </message>
    <message>
        <source>One of the same shape has %1 endpoints.</source>
        <translation>同构的较小网络有 %1 个端点。</translation>
    </message>
    <message>
        <source>Simulate that one</source>
        <translation>仿真该网络</translation>
    </message>
    <message>
        <source>Where it can deadlock</source>
        <translation>可能死锁的位置</translation>
    </message>
    <message>
        <source>Each waits for the next</source>
        <translation>每条都在等待下一条</translation>
    </message>
    <message>
        <source>Unloaded</source>
        <translation>空载</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>Latency against load</source>
        <translation>时延与负载</translation>
    </message>
    <message>
        <source>Mean latency against load</source>
        <translation>平均时延与负载</translation>
    </message>
    <message>
        <source>offered share of line rate</source>
        <translation>注入负载占线速的比例</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>nanoseconds</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>第 99 百分位</translation>
    </message>
    <message>
        <source>Channel-load bound</source>
        <translation>通道负载上界</translation>
    </message>
    <message>
        <source>It must be at least %1.</source>
        <translation>不得小于 %1。</translation>
    </message>
    <message>
        <source>%1 With --smaller, one of the same shape with %2 endpoints is simulated.</source>
        <translation>%1 加上 --smaller 将仿真有 %2 个端点的同构网络。</translation>
    </message>
    <message>
        <source>%2%1</source>
        <translation>%2%1</translation>
    </message>
    <message>
        <source>The page of that view, from 1.</source>
        <translation>该视图的页码，从 1 开始。</translation>
    </message>
    <message>
        <source>The file as opened</source>
        <translation>打开时的文件</translation>
    </message>
    <message>
        <source>Give all options these &amp;node counts</source>
        <translation>将这些节点数用于所有方案(&amp;N)</translation>
    </message>
    <message>
        <source>Share the node counts</source>
        <translation>同步节点数</translation>
    </message>
    <message>
        <source>If nothing is built yet, give the smaller design its final size, under &quot;Grows to&quot;. Growing it then moves no cable.</source>
        <translation>如果尚未建设，请在“扩容至”中为较小的设计填写最终规模。这样扩容时无需移动任何线缆。</translation>
    </message>
    <message>
        <source>The cheapest of %1 designs within the limits. The next with other switches (%2) costs %3: switches %4, cables and optics %5.</source>
        <translation>这是限制范围内 %1 个设计中最便宜的。采用其他交换机的次优设计（%2）成本 %3：交换机 %4，线缆和光器件 %5。</translation>
    </message>
    <message>
        <source>A credit takes up to %1 cycles to come back, so buffers of %2 {2:flit|flits} can hold the longest link to %3 of its rate.</source>
        <translation>信用最多需要 %1 个周期才能返回，因此 %2 个微片的缓冲区可能把最长链路限制在其速率的 %3。</translation>
    </message>
    <message>
        <source>The run is too short to tell what is sustained. Warm up and measure for at least %1 cycles each, three times the unloaded latency.</source>
        <translation>运行时间过短，无法判断可持续的负载。预热和测量各需至少 %1 个周期，即空载延迟的三倍。</translation>
    </message>
    <message>
        <source>%1 A smaller fabric would not help. Take fewer cycles, shorter delays or a lower load.</source>
        <translation>%1 缩小网络也无济于事。请减少周期数、缩短延迟或降低负载。</translation>
    </message>
    <message>
        <source>Worst pattern</source>
        <translation>最差流量模式</translation>
    </message>
    <message>
        <source>The worst of uniform, complement, group shift and three random permutations, and never more than the bisection carries.</source>
        <translation>取均匀、取补、组移位和三个随机置换中的最差者，且不超过对分带宽所能承载的量。</translation>
    </message>
    <message>
        <source>As the hardware routes</source>
        <translation>按硬件的路由方式</translation>
    </message>
    <message>
        <source>Minimal routes, or dimension order where the subnet manager routes a grid that way. A dragonfly+ under UFM also takes detours.</source>
        <translation>采用最短路由；若子网管理器按维序路由网格，则采用维序。由 UFM 管理的 Dragonfly+ 还会绕行。</translation>
    </message>
    <message>
        <source>Traffic is spread evenly over all shortest paths, as by packet spraying. On a dragonfly it takes one global hop.</source>
        <translation>流量均匀分布在所有最短路径上，如同逐包喷洒。在 Dragonfly 中只经过一个全局跳。</translation>
    </message>
    <message>
        <source>No longer sold</source>
        <translation>已停售</translation>
    </message>
    <message>
        <source>Routing engine, if open-source OpenSM has none</source>
        <translation>路由引擎（开源 OpenSM 不支持时）</translation>
    </message>
    <message>
        <source>Sold only by third parties</source>
        <translation>仅第三方有售</translation>
    </message>
    <message>
        <source>Ports per rack unit (0: default)</source>
        <translation>每 U 端口数（0：默认）</translation>
    </message>
    <message>
        <source>Following ports disabled</source>
        <translation>被禁用的后续端口数</translation>
    </message>
    <message>
        <source>Successor</source>
        <translation>后继型号</translation>
    </message>
    <message>
        <source>Breakout rules</source>
        <translation>端口拆分规则</translation>
    </message>
    <message>
        <source>Plugs per end</source>
        <translation>每端插头数</translation>
    </message>
    <message>
        <source>%1, third-party</source>
        <translation>%1，第三方</translation>
    </message>
    <message>
        <source>%1 (no longer sold)</source>
        <translation>%1（已停售）</translation>
    </message>
    <message>
        <source>The file is not Unicode and was read as %1. Check the names.</source>
        <translation>文件不是 Unicode 编码，已按 %1 读取。请检查名称。</translation>
    </message>
    <message>
        <source>One price for every switch. Whatever has no flat price keeps its catalog price.</source>
        <translation>每台交换机的统一价。没有统一价的项目沿用目录价格。</translation>
    </message>
    <message>
        <source>Where the leaf switches stand. Auto is top of rack, unless that would leave them mostly empty.</source>
        <translation>Leaf 交换机所在的位置。“自动”为柜顶，除非这样会使其大部分端口空置。</translation>
    </message>
    <message>
        <source>Which ports of a system from the catalog this fabric takes. Auto gives the accelerators&apos; to the fabric on which the nodes have the most bandwidth.</source>
        <translation>此网络使用目录中系统的哪些端口。“自动”将加速器端口分配给节点带宽最大的网络。</translation>
    </message>
    <message>
        <source>Enlarge the fabric if the nodes leave no port for the subnet managers. UFM does so by default.</source>
        <translation>若节点没有给子网管理器留下端口，则扩大网络。UFM 默认如此。</translation>
    </message>
    <message>
        <source>OpenSM shares a compute node, and needs no server or port of its own. It does so by default when no switch port is free.</source>
        <translation>OpenSM 共用一个计算节点，无需单独的服务器或端口。没有空闲交换机端口时默认如此。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Your own notes, including the comments of a hand-written file. No export shows them.</source>
        <translation>您自己的备注，包括手写文件中的注释。任何导出都不会显示。</translation>
    </message>
    <message>
        <source>Network rack power limit</source>
        <translation>网络机柜功耗上限</translation>
    </message>
    <message>
        <source>A power limit for the network racks alone.</source>
        <translation>仅用于网络机柜的功耗上限。</translation>
    </message>
    <message>
        <source>Node type</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>Storage and login nodes stay off the compute fabric if there is another, unless you give them ports on it.</source>
        <translation>若有其他网络，存储节点和登录节点不接入计算网络，除非您为其指定端口。</translation>
    </message>
    <message>
        <source>Auto takes what height, power and weight allow, rounded down to whole switches where they stand in the rack.</source>
        <translation>“自动”取高度、功耗和重量允许的最大值；交换机在柜内时，向下取整到整台交换机所接的节点数。</translation>
    </message>
    <message>
        <source>This design was saved with a %1-port %2 switch, which was the default but is not sold. The usual %2 switch has %3 ports.</source>
        <translation>此设计保存时使用 %1 端口 %2 交换机，这是当时的默认值，但市面上没有该产品。常见的 %2 交换机有 %3 个端口。</translation>
    </message>
    <message>
        <source>This holds for traffic that is spread evenly. Under skewed traffic this topology can deliver far less, and Compare rates it by its worst pattern.</source>
        <translation>此结论适用于均匀分布的流量。流量不均时，此拓扑的性能可能低得多；“比较”按其最差流量模式评定。</translation>
    </message>
    <message>
        <source>unfit</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Each row is a whole plan, set against the first. Time lost is an estimate for %1 accelerators at %2 an hour over %3 {3:year|years}, if %4 of a step is communication at this throughput. The more oversubscribed fabric pays while that share is below the last column.</source>
        <translation>每行都是一份完整的规划，与第一行对比。损失时间为估算值，按 %1 个加速器、每小时 %2、为期 %3 年计，并假定以此吞吐量进行的通信占每步的 %4。只要该占比低于最后一列，收敛比更高的网络就划算。</translation>
    </message>
    <message>
        <source>A row marked unfit delivers too little for the fabric&apos;s workload, and is not offered.</source>
        <translation>标为“不适用”的行无法满足该网络的工作负载，因此不予提供。</translation>
    </message>
    <message>
        <source>%1 (main fabric)</source>
        <translation>%1（主网络）</translation>
    </message>
    <message>
        <source>%1 (all fabrics)</source>
        <translation>%1（所有网络）</translation>
    </message>
    <message>
        <source>Main fabric</source>
        <translation>主网络</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>A row that names no fabric is of all fabrics. The cost per endpoint is the total cost over the main fabric&apos;s endpoints.</source>
        <translation>未注明网络的行涵盖所有网络。每端点成本为总成本除以主网络的端点数。</translation>
    </message>
    <message>
        <source>Throughput is rated under one traffic pattern only: %1.</source>
        <translation>吞吐量仅按一种流量模式评定：%1。</translation>
    </message>
    <message>
        <source>Throughput is that of the worst traffic pattern among uniform, complement, group shift and three random permutations, and never more than the bisection carries.</source>
        <translation>吞吐量取均匀、取补、组移位和三个随机置换中最差的流量模式，且不超过对分带宽所能承载的量。</translation>
    </message>
    <message>
        <source>Every design is given the routing &quot;%1&quot;, whether or not its hardware has it.</source>
        <translation>所有设计均采用“%1”路由，无论其硬件是否支持。</translation>
    </message>
    <message>
        <source>Each design is routed as its hardware would route it.</source>
        <translation>每个设计均按其硬件的实际方式路由。</translation>
    </message>
    <message>
        <source>Line rate</source>
        <translation>线速</translation>
    </message>
    <message>
        <source>No row pairs a GUID, a description or a host name with the name of a device of the plan.</source>
        <translation>没有任何一行将 GUID、描述或主机名对应到规划中的设备名称。</translation>
    </message>
    <message>
        <source>mean %1, maximum %2</source>
        <translation>平均 %1，最多 %2</translation>
    </message>
    <message>
        <source>Hops on minimal routes</source>
        <translation>最短路由的跳数</translation>
    </message>
    <message>
        <source>Minimal routes take as few global hops as they can, even where a path with more of them is shorter.</source>
        <translation>最短路由尽量少走全局跳，即使全局跳更多的路径更短。</translation>
    </message>
    <message>
        <source>The list&apos;s prices are in ¥, which could be yuan (CNY) or yen (JPY). Choose its currency.</source>
        <translation>价格表以 ¥ 计价，可能是人民币（CNY）或日元（JPY）。请选择其货币。</translation>
    </message>
    <message>
        <source>The list is in %1 and the quote in %2. Give the exchange rate: what 1 %3 costs in %1.</source>
        <translation>价格表以 %1 计价，而报价以 %2 计价。请给出汇率：1 %3 兑换多少 %1。</translation>
    </message>
    <message>
        <source>The list gives no price for any known part. Check its columns of parts and of prices.</source>
        <translation>价格表未给出任何已知部件的价格。请检查其部件列和价格列。</translation>
    </message>
    <message>
        <source>The row has several discounts. Give the price after them, or choose to ignore them.</source>
        <translation>该行有多个折扣。请给出折后价，或选择忽略折扣。</translation>
    </message>
    <message>
        <source>The discount %1 is not plainly a percentage. Write it as in &quot;25%&quot;, or choose to ignore the discounts.</source>
        <translation>折扣 %1 不是明确的百分比。请写成“25%”的形式，或选择忽略折扣。</translation>
    </message>
    <message>
        <source>It is not clear whether the discount %1 is a percentage that has yet to come off the price. Choose to apply or to ignore the discounts.</source>
        <translation>无法确定折扣 %1 是否为尚未从价格中扣减的百分比。请选择扣减或忽略折扣。</translation>
    </message>
    <message>
        <source>The list&apos;s discount of %1% was taken off.</source>
        <translation>已扣减价格表中 %1% 的折扣。</translation>
    </message>
    <message>
        <source>Throughput is a ceiling from link loads under the worst traffic pattern, and latency is that of one packet with no other traffic. Neither is a measurement.</source>
        <translation>吞吐量是最差流量模式下根据链路负载得出的上限，时延是无其他流量时单个数据包的时延。两者均非实测值。</translation>
    </message>
    <message>
        <source>Useful bytes a second with all endpoints sending. Under the worst traffic pattern the planned ceiling is %1 each, before protocol overhead.</source>
        <translation>所有端点同时发送时每秒的有效字节数。在最差流量模式下，规划上限为每端点 %1（未计协议开销）。</translation>
    </message>
    <message>
        <source>%1 more {1:design was|designs were} left out, as unbuildable, as unfit for the workload, or for a warning that the current one does not have.</source>
        <translation>另有 %1 个设计被排除，原因是无法构建、不适用于该工作负载，或带有当前设计所没有的警告。</translation>
    </message>
    <message>
        <source>It is rated by its worst traffic pattern. Limited by: %1. Routing: %2.</source>
        <translation>按其最差流量模式评定。受限于：%1。路由：%2。</translation>
    </message>
    <message>
        <source>The fabric becomes marginal for its workload</source>
        <translation>该网络对其工作负载将仅勉强够用</translation>
    </message>
    <message>
        <source>The fabric %1 is already too oversubscribed for its workload. No change is offered that would leave it so.</source>
        <translation>网络 %1 的收敛比对其工作负载而言已经过高。不提供仍会保持此状况的更改。</translation>
    </message>
    <message>
        <source>Add a server for it</source>
        <translation>为其添加服务器</translation>
    </message>
    <message>
        <source>Enlarge the fabric</source>
        <translation>扩大网络</translation>
    </message>
    <message>
        <source>The open-source OpenSM does not support these switches. Route them with UFM, or with NVIDIA&apos;s own build of OpenSM.</source>
        <translation>开源 OpenSM 不支持这些交换机。请使用 UFM 或 NVIDIA 自己的 OpenSM 版本进行路由。</translation>
    </message>
    <message>
        <source>The open-source OpenSM does not support these switches, and NVIDIA&apos;s own build of it has no monitoring.</source>
        <translation>开源 OpenSM 不支持这些交换机，而 NVIDIA 自己的版本没有监控功能。</translation>
    </message>
    <message>
        <source>OpenSM, NVIDIA&apos;s build</source>
        <translation>OpenSM，NVIDIA 版本</translation>
    </message>
    <message>
        <source>The nodes leave too few switch ports for the subnet manager, and the fabric cannot be enlarged as it is specified. OpenSM runs on a node instead.</source>
        <translation>节点留给子网管理器的交换机端口不足，且按当前设定无法扩大网络。改为在节点上运行 OpenSM。</translation>
    </message>
    <message>
        <source>The first leaf has no port for a subnet manager server, so OpenSM runs on a node.</source>
        <translation>第一台 Leaf 没有可供子网管理器服务器使用的端口，因此 OpenSM 在节点上运行。</translation>
    </message>
    <message>
        <source>The nodes leave no switch port for a subnet manager server, so OpenSM runs on a node.</source>
        <translation>节点没有给子网管理器服务器留下交换机端口，因此 OpenSM 在节点上运行。</translation>
    </message>
    <message>
        <source>The fabric is enlarged to give the subnet manager %1 switch {1:port|ports}.</source>
        <translation>网络已扩大，以便为子网管理器提供 %1 个交换机端口。</translation>
    </message>
    <message>
        <source>The pattern gives names of %1 bytes or more, and the limit is %2 bytes. Shorten the pattern, or the names that it uses.</source>
        <translation>此命名模板生成的名称达 %1 字节或更长，而上限为 %2 字节。请缩短该模板或它所用的名称。</translation>
    </message>
    <message>
        <source>The legs of a breakout cable end in one rack, which leaves some unused. %1</source>
        <translation>分支线缆的各分支须止于同一机柜，因此部分分支闲置。%1</translation>
    </message>
    <message>
        <source>Every port takes a leaf in its own hall. %1</source>
        <translation>每个端口都接入本机房的 Leaf。%1</translation>
    </message>
    <message>
        <source>No such fabric was found. Pin fewer counts, or use another placement.</source>
        <translation>未找到这样的网络。请减少固定的数量，或改用其他布置方式。</translation>
    </message>
    <message>
        <source>The quote is in %3, but %1 {1:price comes|prices come} from the catalog in %2. Enter the exchange rate: what 1 %2 costs in %3.</source>
        <translation>报价以 %3 计，但有 %1 个价格来自以 %2 计的目录。请输入汇率：1 %2 折合多少 %3。</translation>
    </message>
    <message>
        <source>Put fewer nodes in these racks</source>
        <translation>减少这些机柜中的节点</translation>
    </message>
    <message>
        <source>Raise the power limits of these racks</source>
        <translation>提高这些机柜的功耗上限</translation>
    </message>
    <message>
        <source>These have no flat price, and keep the prices of their parts: %1.</source>
        <translation>以下项目没有统一价，沿用其部件的价格：%1。</translation>
    </message>
    <message>
        <source>%1 {1:part is|parts are} no longer sold: %2.</source>
        <translation>%1 种部件已停售：%2。</translation>
    </message>
    <message>
        <source>The rails</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Its worst traffic pattern gets %1 of line rate, which is too little for the workload &quot;%2&quot;.</source>
        <translation>其最差流量模式仅达到线速的 %1，无法满足工作负载“%2”。</translation>
    </message>
    <message>
        <source>This is not a text file, or its encoding is damaged or not known. Save it as UTF-8.</source>
        <translation>这不是文本文件，或其编码已损坏或无法识别。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 is in the way: it was edited, or the folder has no record of it. Nothing was changed. Move it, choose another folder, or replace it with --overwrite.</source>
        <translation>%1 已存在：该文件已被编辑，或不在此文件夹的导出记录中。未做任何更改。请将其移走、选择其他文件夹，或用 --overwrite 替换。</translation>
    </message>
    <message>
        <source>%1 is from an earlier export and is out of date. It stays, because it was edited, is read-only, is a link or is an input.</source>
        <translation>%1 来自先前的导出，现已过时。由于它已被编辑、为只读、是链接或是输入文件，因此予以保留。</translation>
    </message>
    <message>
        <source>That would overwrite %1, which is one of the inputs. Choose another output.</source>
        <translation>这会覆盖输入文件 %1。请选择其他输出位置。</translation>
    </message>
    <message>
        <source>L = Σ ⌈ports / d⌉, over racks or halls</source>
        <translation>L = Σ ⌈端口数 / d⌉，按机柜或机房求和</translation>
    </message>
    <message>
        <source>d, where its ports, with unused legs and disabled ports, + u ≤ R</source>
        <translation>d，其端口数（含闲置分支和被禁用端口）+ u ≤ R</translation>
    </message>
    <message>
        <source>This figure is of the fabric %1 alone.</source>
        <translation>此指标仅针对网络 %1。</translation>
    </message>
    <message>
        <source>This figure is of the main fabric alone.</source>
        <translation>此指标仅针对主网络。</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or try a smaller design.</source>
        <translation>内存不足。请关闭其他程序，或尝试较小的设计。</translation>
    </message>
    <message>
        <source>An unexpected error occurred: %1</source>
        <translation>发生意外错误：%1</translation>
    </message>
    <message>
        <source>An unexpected error occurred.</source>
        <translation>发生意外错误。</translation>
    </message>
    <message>
        <source>%1 is saved, but its BOM could not be recorded in it. %2</source>
        <translation>%1 已保存，但无法在其中记录物料清单。%2</translation>
    </message>
    <message>
        <source>The design could not be planned. %1</source>
        <translation>无法规划此设计。%1</translation>
    </message>
    <message>
        <source>Nothing changes until you import. Refused rows are left out, and the quote&apos;s own discounts come off these prices.</source>
        <translation>导入前不会有任何更改。被拒绝的行不会导入，报价自身的折扣将在这些价格上扣减。</translation>
    </message>
    <message>
        <source>The list&apos;s discounts</source>
        <translation>价格表中的折扣</translation>
    </message>
    <message>
        <source>Take them off, as percentages</source>
        <translation>按百分比扣减</translation>
    </message>
    <message>
        <source>Ignore them</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Only the wiring of %1 was checked. The open-source OpenSM does not support its switches, which need %2 in NVIDIA&apos;s subnet manager.</source>
        <translation>仅检查了 %1 的连线。开源 OpenSM 不支持其交换机，这些交换机需要 NVIDIA 子网管理器中的 %2。</translation>
    </message>
    <message>
        <source>The calculation failed, so figures are missing. %1</source>
        <translation>计算失败，因此缺少部分数据。%1</translation>
    </message>
    <message>
        <source>The cost at other sizes could not be calculated. %1</source>
        <translation>无法计算其他规模下的成本。%1</translation>
    </message>
    <message>
        <source>Nothing was exported, because some files cannot be written.</source>
        <translation>由于部分文件无法写入，未导出任何内容。</translation>
    </message>
    <message>
        <source>Export the other files</source>
        <translation>导出其余文件</translation>
    </message>
    <message>
        <source>Saved %1, without the value that could not be read</source>
        <translation>已保存 %1，但不含无法读取的值</translation>
    </message>
    <message>
        <source>Nothing was changed. To export the other formats only, add --skip %1.</source>
        <translation>未做任何更改。如只导出其余格式，请加上 --skip %1。</translation>
    </message>
    <message>
        <source>--skip applies to --format all only.</source>
        <translation>--skip 仅适用于 --format all。</translation>
    </message>
    <message>
        <source>No price was applied. Correct those rows; for numbers such as 1.234, --decimal-mark says how they are written, and --list-discounts says what to do with discounts.</source>
        <translation>未应用任何价格。请更正这些行；对于 1.234 之类的数字，可用 --decimal-mark 指明其写法，并可用 --list-discounts 指明如何处理折扣。</translation>
    </message>
    <message>
        <source>--list-currency names a list&apos;s currency, and --exchange-rate gives its rate.</source>
        <translation>--list-currency 指定价格表的货币，--exchange-rate 给出其汇率。</translation>
    </message>
</context>
</TS>
