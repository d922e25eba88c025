#include "core/topology/tree.h"

namespace fp {
namespace {

Step leafCount(const SizingRequest& request, const Tree& tree) {
    const HostDemand& demand = request.demand;
    const Message result = Message::of(tree.tiers[0].blocks);
    const bool whole = demand.runs.size() == 1 && demand.runs[0].blocks == 1;
    if (demand.rails == 1 && (whole || (request.spec.sizing == Sizing::Textbook && !demand.spansHalls))) {
        return {Message::tr("Leaves"), Message::plain("L = ⌈N / d⌉"),
                Message::plain("⌈%1 / %2⌉").with(demand.ports(), tree.leafDown), result};
    }
    Message working;
    for (const BlockRun& run : demand.runs) {
        const Message term = Message::plain("%1 × ⌈%2 / %3⌉").with(run.blocks, run.ports, tree.leafDown);
        working = working.empty() ? term : Message::plain("%1 + %2").with(working, term);
    }
    Message formula = Message::tr("L = racks × ⌈ports a rack / d⌉");
    if (demand.paired) {
        formula = Message::tr("L = sides × ⌈ports a side / d⌉");
    } else if (demand.rails > 1) {
        formula = Message::tr("L = rails × ⌈ports a rail / d⌉");
    } else if (demand.spansHalls) {
        formula = Message::tr("L = Σ ⌈ports / d⌉, over racks or halls");
    }
    return {Message::tr("Leaves"), formula, working, result};
}

void addLeafPorts(std::vector<Step>& steps, const SizingRequest& request, const Tree& tree) {
    const TopologySpec& spec = request.spec;
    const Count down = tree.leafDown;
    const Count up = tree.tiers[0].uplinks;
    const Ratio ratio = spec.oversubscription;
    Step hosts{Message::tr("Host ports a leaf"), Message::tr("d, for the fewest switches, with d + u ≤ R"),
               Message::plain("%1 + %2 ≤ %3").with(down, up, request.radix), Message::of(down)};
    Step uplinks{Message::tr("Uplinks a leaf"), Message::tr("u ≥ d × up / down, in equal bundles"),
                 Message::plain("%1 ≥ %2 × %3 / %4").with(up, down, ratio.up(), ratio.down()), Message::of(up)};
    if (spec.sizing == Sizing::Textbook && tree.height() == 2) {
        hosts.formula = Message::plain("d = round(R × down / (down + up))");
        hosts.working = Message::plain("round(%1 × %2 / (%2 + %3))").with(request.radix, ratio.down(), ratio.up());
        uplinks.formula = Message::plain("u = R − d");
        uplinks.working = Message::plain("%1 − %2").with(request.radix, down);
    } else if (spec.sizing == Sizing::Textbook) {
        hosts.formula = Message::plain("d = k / 2");
        uplinks.formula = Message::plain("u = k / 2");
        hosts.working = uplinks.working = Message::plain("%1 / 2").with(tree.tiers[1].blocks);
    } else if (up < ratio.uplinksFor(down)) {
        uplinks = {uplinks.label, Message::tr("u, the most that the pins allow"), {}, uplinks.result};
    }
    if (const HostLinks& links = request.hostLinks; links.slowdown > 1) {
        hosts.formula = links.ownPorts > 0 ? Message::tr("d, on the ports for hosts")
                                           : Message::tr("d legs, s a port, with ⌈d / s⌉ + u ≤ R");
        hosts.working = links.ownPorts > 0
                            ? Message::plain("%1 ≤ %2").with(down, links.ownPorts)
                            : Message::plain("⌈%1 / %2⌉ + %3 ≤ %4").with(down, links.legs, up, request.radix);
        if (links.ownPorts == 0 && (links.portsPerBreakout > 1 || links.hostsPerLeg != Ratio())) {
            hosts.formula = Message::tr("d, where its ports, with unused legs and disabled ports, + u ≤ R");
            hosts.working = Message::plain("%1 + %2 ≤ %3").with(links.portsFor(down), up, request.radix);
        }
        uplinks.formula = Message::tr("u, each with the bandwidth of %1 hosts").with(links.slowdown);
        uplinks.working = Message::plain("%1 × %2 : %3").with(up, links.slowdown, down);
    }
    if (spec.leafDown || (spec.leafUp && spec.sizing == Sizing::Textbook && tree.height() == 2)) {
        hosts = {hosts.label, Message::tr("d, from the pins"), {}, hosts.result};
    }
    if (spec.leafUp) {
        uplinks = {uplinks.label, Message::tr("u, pinned"), {}, uplinks.result};
    }
    steps.push_back(hosts);
    steps.push_back(uplinks);
}

/// The width of a tier is the links that a block below brings, over the bundle that each of its switches takes.
Step widthStep(const Tree& tree, Count level, Message label, Message formula) {
    const TreeTier& below = tree.tiers[level - 1];
    const Count width = tree.tiers[level].width;
    if (!tree.evenAt(level)) {
        return {std::move(label), Message::tr("pinned, with uneven bundles"), {}, Message::of(width)};
    }
    const Count bundle = below.uplinks * below.width / width;
    return {std::move(label), std::move(formula),
            level == 1 ? Message::plain("%1 / %2").with(below.uplinks, bundle)
                       : Message::plain("%1 × %2 / %3").with(below.width, below.uplinks, bundle),
            Message::of(width)};
}

void addPods(std::vector<Step>& steps, const SizingRequest& request, const Tree& tree) {
    const TreeTier& pods = tree.tiers[1];
    const Count leaves = tree.tiers[0].blocks;
    if (request.spec.sizing == Sizing::Textbook) {
        steps.push_back({Message::tr("Pods"), Message::plain("P = k"), {}, Message::of(pods.blocks)});
        steps.push_back({Message::tr("Leaves"), Message::tr("L = P × leaves a pod"),
                         Message::plain("%1 × %2").with(pods.blocks, pods.children), Message::of(leaves)});
    } else {
        steps.push_back(leafCount(request, tree));
        steps.push_back({Message::tr("Pods"), Message::tr("P = ⌈L / leaves a pod⌉"),
                         Message::plain("⌈%1 / %2⌉").with(leaves, pods.children), Message::of(pods.blocks)});
    }
    steps.push_back(widthStep(tree, 1, Message::tr("Spines a pod"), Message::tr("s = u / links to each spine")));
    steps.push_back({Message::tr("Spines"), Message::plain("S = P × s"),
                     Message::plain("%1 × %2").with(pods.blocks, pods.width), Message::of(pods.switches())});
    steps.push_back({Message::tr("Uplinks a spine"), Message::tr("v, with links down + v ≤ the spine's ports"),
                     Message::plain("%1 + %2 ≤ %3").with(tree.downlinks(1), pods.uplinks, request.spineRadix),
                     Message::of(pods.uplinks)});
    if (tree.height() == 3) {
        steps.push_back(widthStep(tree, 2, Message::tr("Cores"), Message::tr("C = s × v / links to each core")));
        return;
    }
    for (Count level = 2; level < tree.height(); ++level) {
        const TreeTier& tier = tree.tiers[level];
        steps.push_back({Message::tr("Cores in tier %1").with(level + 1), Message::tr("blocks × switches a block"),
                         Message::plain("%1 × %2").with(tier.blocks, tier.width), Message::of(tier.switches())});
    }
}

} // namespace

std::vector<Step> explainTree(const SizingRequest& request, const Tree& tree) {
    if (tree.height() == 1) {
        return {{Message::tr("Switches"), Message::tr("one, since N ≤ R"),
                 Message::plain("%1 ≤ %2").with(request.demand.ports(), request.hostsBeside(0)), Message::of(1)}};
    }
    std::vector<Step> steps = {{Message::tr("Tiers"),
                                request.spec.tiers ? Message::tr("pinned") : Message::tr("the fewest that hold N"),
                                {},
                                Message::of(tree.height())}};
    addLeafPorts(steps, request, tree);
    if (tree.height() == 2) {
        steps.push_back(leafCount(request, tree));
        steps.push_back(widthStep(tree, 1, Message::tr("Spines"), Message::tr("S = u / links to each spine")));
        steps.push_back(
            {Message::tr("Ports used on a spine"), Message::tr("L × u / S ≤ the spine's ports"),
             Message::plain("%1 × %2 / %3 ≤ %4")
                 .with(tree.tiers[0].blocks, tree.tiers[0].uplinks, tree.tiers[1].width, request.spineRadix),
             Message::of(tree.downlinks(1))});
    } else {
        addPods(steps, request, tree);
    }
    for (Count level = 0; level + 1 < tree.height(); ++level) {
        const TreeTier& tier = tree.tiers[level];
        steps.push_back({level == 0   ? Message::tr("Leaf-spine links")
                         : level == 1 ? Message::tr("Spine-core links")
                                      : Message::tr("Links above tier %1").with(level + 1),
                         level == 0   ? Message::plain("L × u")
                         : level == 1 ? Message::plain("S × v")
                                      : Message::tr("switches × uplinks"),
                         Message::plain("%1 × %2").with(tier.switches(), tier.uplinks), Message::of(tier.linksUp())});
    }
    return steps;
}

} // namespace fp
