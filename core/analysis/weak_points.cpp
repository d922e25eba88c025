#include "core/analysis/weak_points.h"

#include "core/analysis/throughput.h"
#include "core/analysis/twins.h"

#include <algorithm>
#include <set>

namespace fp {
namespace {

/// Tarjan's depth-first search for cut vertices and bridges.
class CutFinder {
public:
    CutFinder(const Network& network, SinglePoints& points)
        : network_(network), points_(points), marks_(network.hosts.size()) {}

    void run() {
        if (!marks_.empty()) {
            enter(SwitchId(0), {});
        }
        while (!stack_.empty()) {
            const SwitchId at = stack_.back();
            Mark& mark = marks_[at];
            if (mark.tried == network_.arcsOf(at).size()) {
                leave(at);
                continue;
            }
            const ArcId id = network_.arcsOf(at)[mark.tried++];
            if (const Arc& arc = network_.arcs[id]; marks_[arc.to].entered == 0) {
                enter(arc.to, id);
            } else if (arc.back != mark.by || arc.links > 1) {
                mark.lowest = std::min(mark.lowest, marks_[arc.to].entered);
            }
        }
    }

private:
    struct Mark {
        Count entered = 0;
        Count lowest = 0;
        ArcId by;
        Count below = 0;  ///< The endpoints of its subtree.
        Count parted = 0; ///< Those in subtrees that only it holds on.
        Count largestParted = 0;
        Count tried = 0;
    };

    void enter(SwitchId id, ArcId by) {
        ++clock_;
        marks_[id] = {clock_, clock_, by, network_.hosts[id]};
        stack_.push_back(id);
    }

    void leave(SwitchId id) {
        const Mark& mark = marks_[id];
        stack_.pop_back();
        const Count others = network_.reachable - network_.hosts[id];
        if (const Count lost = others - std::max(mark.largestParted, others - mark.parted); lost > 0) {
            points_.cutSwitches.emplace_back(network_.deviceOf(id), lost);
        }
        if (stack_.empty()) {
            return;
        }
        Mark& parent = marks_[stack_.back()];
        parent.lowest = std::min(parent.lowest, mark.lowest);
        parent.below += mark.below;
        if (mark.lowest >= parent.entered) {
            parent.parted += mark.below;
            parent.largestParted = std::max(parent.largestParted, mark.below);
        }
        if (const Count lost = std::min(mark.below, network_.reachable - mark.below);
            mark.lowest > parent.entered && lost > 0) {
            points_.bridges.emplace_back(network_.linksOf(mark.by)[0], lost);
        }
    }

    const Network& network_;
    SinglePoints& points_;
    BySwitch<Mark> marks_;
    std::vector<SwitchId> stack_;
    Count clock_ = 0;
};

void addSoleSwitches(SinglePoints& points, const Plan& plan, FabricId fabric) {
    struct Homes {
        DeviceId first;
        Count links = 0;
        bool several = false;
    };
    IdVector<DeviceId, Homes> nodes(plan.design().nodes());
    for (const LinkId id : plan.wiring.linksOf[fabric]) {
        if (const Link& link = plan.wiring.links[id]; link.linkClass == LinkClass::Host) {
            Homes& homes = nodes[link.a];
            homes = {link.b, homes.links + 1, homes.several || (homes.links > 0 && homes.first != link.b)};
        }
    }
    std::map<DeviceId, Count> held;
    for (const Homes& homes : nodes) {
        points.nodesOnOneLink += homes.links == 1 ? 1 : 0;
        if (homes.links > 0 && !homes.several) {
            ++held[homes.first];
        }
    }
    points.soleSwitches.assign(held.begin(), held.end());
}

struct Candidate {
    Loss what;
    Count kind = 0; ///< A tier, or past those a class of links.
    double load = 0;
    Count standing = 0; ///< How many busier ones of its kind there are, and far more for each that is just like it.
};

std::vector<Candidate> candidatesOf(const Network& network, const Throughput& whole, const SinglePoints& points) {
    constexpr Count linkKinds = 100;
    constexpr double sureToHurt = 1e6;
    const std::map<DeviceId, Count> cutSwitches(points.cutSwitches.begin(), points.cutSwitches.end());
    const std::map<LinkId, Count> bridges(points.bridges.begin(), points.bridges.end());
    std::vector<Candidate> all;
    all.reserve(network.hosts.size() + (network.arcs.size() / 2));
    for (const SwitchId id : network.switches()) {
        const auto splits = cutSwitches.find(network.deviceOf(id));
        double load =
            network.hosts[id] + (splits != cutSwitches.end() ? sureToHurt * static_cast<double>(splits->second) : 0);
        for (const ArcId arc : network.arcsOf(id)) {
            load += whole.loads[arc] * network.capacityOf(arc);
            const auto bridge = bridges.find(network.linksOf(arc)[0]);
            if (id < network.arcs[arc].to) {
                all.push_back({{.link = network.linksOf(arc)[0]},
                               linkKinds + static_cast<Count>(network.classOf(arc)),
                               whole.loads[arc] +
                                   (bridge != bridges.end() ? sureToHurt * static_cast<double>(bridge->second) : 0)});
            }
        }
        all.push_back({{.device = network.deviceOf(id)}, network[id].tier, load});
    }
    for (Candidate& each : all) {
        each.load = std::round(each.load * 1e5);
    }
    const auto rounded = [](const Candidate& each) { return std::pair(each.kind, -each.load); };
    std::ranges::stable_sort(all, {}, rounded);
    Count distinct = 0;
    for (std::size_t index = 1; index < all.size(); ++index) {
        const bool repeats = rounded(all[index]) == rounded(all[index - 1]);
        distinct = all[index].kind != all[index - 1].kind ? 0 : distinct + (repeats ? 0 : 1);
        all[index].standing = repeats ? all[index - 1].standing + std::ssize(all) : distinct;
    }
    std::ranges::stable_sort(all, {}, &Candidate::standing);
    return all;
}

} // namespace

SinglePoints singlePointsOf(const Plan& plan, FabricId fabric) {
    SinglePoints points;
    const FabricPlan& planned = plan.sizing.fabrics[fabric];
    for (Count subnet = 0; planned.planes == 1 && subnet < planned.subnets(); ++subnet) {
        const Network network = networkOf(plan, fabric, subnet);
        CutFinder(network, points).run();
    }
    std::ranges::sort(points.cutSwitches);
    std::ranges::sort(points.bridges);
    addSoleSwitches(points, plan, fabric);
    return points;
}

WorstFailures worstFailuresOf(const Plan& plan, FabricId fabric, const JobContext& context) {
    return worstFailuresOf(networkOf(plan, fabric), singlePointsOf(plan, fabric), context);
}

WorstFailures worstFailuresOf(const Network& whole, const SinglePoints& points, const JobContext& context) {
    constexpr Count visitsToBuild = 20;
    const Plan& plan = *whole.plan;
    const FabricId fabric = whole.fabric;
    const Throughput before = throughputOf(whole, trafficOf(whole, Pattern::Uniform), {}, context.part(0, 0.1));
    if (context.stop.stop_requested() || whole.reachable == 0) {
        return {};
    }
    const std::vector<Candidate> candidates = candidatesOf(whole, before, points);
    const Count each = (whole.size() * std::ssize(twinsOf(whole))) +
                       (visitsToBuild * plan.wiring.linksOf[fabric].size()) + plan.wiring.devices.size();
    const Count tried = std::clamp<Count>(
        maxVisits / 20 / each, std::ranges::count(candidates, 0, &Candidate::standing), std::ssize(candidates));
    std::map<Count, Loss> worst;
    for (Count index = 0; index < tried && !context.stop.stop_requested(); ++index) {
        Loss loss = candidates[index].what;
        const Network network =
            networkOf(plan, fabric, 0, loss.link.valid() ? Failures{.links = {loss.link}} : Failures{{loss.device}});
        loss.throughput = throughputOf(network, trafficOf(network, Pattern::Uniform), {}, {context.stop}).value;
        loss.endpointsCutOff = whole.reachable - network.reachable;
        loss.delivered = loss.throughput * quotient(network.reachable, whole.reachable);
        Loss& kept = worst.try_emplace(candidates[index].kind, loss).first->second;
        kept = loss.delivered < kept.delivered - 1e-9 ? loss : kept;
        context.reportProgress(0.1 + (0.9 * quotient(index + 1, tried)));
    }
    WorstFailures result{
        before.value, {}, tried == std::ssize(candidates) && !before.sampled ? Certainty::Exact : Certainty::Estimate};
    std::ranges::transform(worst, std::back_inserter(result.losses), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(result.losses, {}, [](const Loss& loss) { return std::llround(loss.delivered * 1e9); });
    return result;
}

} // namespace fp
