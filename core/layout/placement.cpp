#include "core/layout/placement.h"

#include <algorithm>

namespace fp {
namespace {

constexpr Count shortestRow = 10;

class MeanPosition {
public:
    void add(FloorPosition spot) {
        sum_.row += spot.row;
        sum_.column += spot.column;
        sum_.hall += spot.hall;
        ++count_;
    }
    bool empty() const { return count_ == 0; }
    FloorPosition value() const {
        return {sum_.row / static_cast<double>(count_), sum_.column / static_cast<double>(count_),
                (sum_.hall + ((count_ - 1) / 2)) / count_};
    }

private:
    FloorPosition sum_;
    Count count_ = 0;
};

/// The racks of a switch's hosts.
struct HostSpan {
    Count hosts = 0;
    Count first = std::numeric_limits<Count>::max();
    Count last = 0;
    Count sum = 0;

    RackId middle() const { return RackId((sum + ((hosts - 1) / 2)) / hosts); }
};

/// The switches of one tier of one pod or group. They have the same neighbours, and so the same ideal place.
struct Cluster {
    std::vector<DeviceId> unseated;
    MeanPosition pull;
    Count tier = 0;
};

FloorShape floorShape(const PlacementRequest& request, Layout& layout) {
    const Floor& floor = request.design.floor;
    return {.racksPerRow = floor.racksPerRow.value_or(
                squareRowLength(std::min(layout.computeRacks, floor.racksPerHall.value_or(layout.computeRacks)),
                                layout.typeOf(RackId(0)).width, floor.rowPitch)),
            .rowPitch = floor.rowPitch,
            .hallDistance = floor.hallDistance,
            .networkType = layout.types.add(request.networkRack),
            .usesRowEnds = std::ranges::count(request.placements, Placement::EndOfRow) > 0,
            .rowsPerBand = request.rowsPerBand,
            .blocked = floor.blocked};
}

using Pod = std::tuple<FabricId, Count, Count>;

class Placer {
public:
    Placer(const PlacementRequest& request, Layout& layout)
        : request_(request), devices_(request.wiring.devices), layout_(layout),
          floor_(layout, floorShape(request, layout)), gear_(devices_.idsFrom(DeviceId(request.design.nodes()))),
          clusterOf_(gear_.size()), pulls_(gear_.size()), allowances_(panelAllowances(request)) {}

    void run() {
        for (const RackId id : layout_.racks.ids()) {
            const GroupPlan& group = request_.groups[layout_.racks[id].nodeGroup];
            const DeviceModel& node = request_.models[group.model];
            floor_.take(id, {node.height, node.power, node.weight}, layout_.racks[id].nodes.size());
            floor_.take(id, {.height = group.fill.panels, .weight = group.fill.panelWeight});
        }
        formClusters();
        seatHostFacing();
        for (Count tier = 1; tier <= topTier_; ++tier) {
            seatTier(tier);
        }
        seatInCenter();
        seatManagers();
        seatBesideConsoles();
        floor_.finish();
    }

private:
    const DeviceModel& modelOf(DeviceId id) const { return request_.models[devices_[id].model]; }
    Load loadOf(DeviceId id) const {
        const DeviceModel& model = modelOf(id);
        const Load& panels = allowances_[gear_.offsetOf(id)];
        return {
            .height = model.height + panels.height, .power = model.peakPower(), .weight = model.weight + panels.weight};
    }
    /// A switch's pod or group, or the switch itself where it has none.
    Pod podOf(DeviceId id) const {
        const Device& device = devices_[id];
        return {device.fabric, device.subnet, device.group == noGroup ? -id.index() : device.group};
    }
    Cluster& clusterOf(DeviceId id) { return clusters_[clusterOf_[gear_.offsetOf(id)]]; }

    void seat(DeviceId id, RackId rack) {
        floor_.take(rack, loadOf(id));
        layout_.positions[id].rack = rack;
    }
    void seat(DeviceId id, FloorFiller::Batch& batch) { seat(id, floor_.networkRackFor(loadOf(id), batch)); }

    void formClusters() {
        const auto key = [&](DeviceId id) {
            const Device& device = devices_[id];
            return std::tuple(device.fabric, device.subnet, device.tier, device.group);
        };
        for (const DeviceId id : gear_) {
            if (clusters_.empty() || key(id) != key(id + -1)) {
                clusters_.push_back({.tier = devices_[id].tier});
            }
            clusterOf_[gear_.offsetOf(id)] = static_cast<std::uint32_t>(clusters_.size() - 1);
            topTier_ = std::max<Count>(topTier_, devices_[id].tier);
        }
    }

    std::vector<HostSpan> hostSpans() const {
        std::vector<HostSpan> spans(gear_.size());
        for (const Link& link : request_.wiring.links) {
            if (link.linkClass == LinkClass::Host) {
                HostSpan& span = spans[gear_.offsetOf(link.b)];
                const Count rack = layout_.positions[link.a].rack.index();
                span = {span.hosts + 1, std::min(span.first, rack), std::max(span.last, rack), span.sum + rack};
            }
        }
        return spans;
    }

    /// Only a number of nodes that the user set can push a rack past its power or weight limit.
    bool mayOverload(RackId rack) const {
        return request_.design.groups[layout_.racks[rack].nodeGroup].perRack.has_value();
    }

    /// The rack with room that is nearest the middle of a switch's hosts.
    RackId besideHosts(const HostSpan& span, Load load, bool askedFor) const {
        const Count middle = span.middle().index();
        for (const bool withinLimits : {true, false}) {
            for (Count step = 0; step <= span.last - span.first; ++step) {
                for (const Count index : {middle - step, middle + step}) {
                    if (index < span.first || index > span.last) {
                        continue;
                    }
                    const RackId rack(index);
                    if (withinLimits ? floor_.hasRoom(rack, load)
                                     : askedFor && mayOverload(rack) && floor_.hasHeight(rack, load)) {
                        return rack;
                    }
                }
            }
        }
        return {};
    }

    void seatHostFacing() {
        const std::vector<HostSpan> spans = hostSpans();
        for (const DeviceId id : gear_) {
            const HostSpan& span = spans[gear_.offsetOf(id)];
            const Fabric& fabric = request_.design.fabrics[devices_[id].fabric];
            const Placement placement = request_.placements[devices_[id].fabric];
            if (devices_[id].role == Role::Manager) {
                continue;
            }
            if (span.hosts > 0 && layout_.halls.size() > 1) {
                hallOfLeaf_[id] = floor_.floorPositionOf(span.middle()).hall;
                hallOf_.try_emplace(podOf(id), hallOfLeaf_[id]);
            }
            const bool inOneCenter = placement == Placement::Central && layout_.halls.size() == 1;
            if (span.hosts == 0 && !inOneCenter && devices_[id].tier == 1 && fabric.outOfBand) {
                consoleLeaves_[id];
                continue;
            }
            if (span.hosts == 0 || placement == Placement::Central) {
                clusterOf(id).unseated.push_back(id);
                continue;
            }
            const bool atEnd = placement == Placement::EndOfRow;
            const FloorPosition hosts = floor_.floorPositionOf(span.middle());
            FloorFiller::Batch batch{.target = atEnd ? floor_.rowEnd(hosts) : hosts, .keepRow = atEnd};
            const bool wantsHostRack = !atEnd && !modelOf(id).director;
            const bool askedFor = fabric.placement.has_value();
            if (const RackId rack = wantsHostRack ? besideHosts(span, loadOf(id), askedFor) : RackId(); rack.valid()) {
                seat(id, rack);
            } else {
                seat(id, batch);
                if (wantsHostRack && askedFor) {
                    layout_.displaced.push_back(id);
                }
            }
            pulls_[gear_.offsetOf(id)] = batch.target;
            clusterOf(id).pull.add(batch.target);
        }
    }

    /// A cluster stands at the mean of what it is linked to below. One with nothing there waits for the centre.
    void seatTier(Count tier) {
        if (tier > 1) {
            // A switch's uplinks come in sequence and all go to one cluster, so the first speaks for them.
            DeviceId last;
            for (const Link& link : request_.wiring.links) {
                if (std::exchange(last, link.a) != link.a && gear_.contains(link.a) && devices_[link.b].tier == tier) {
                    if (const auto& spot = pulls_[gear_.offsetOf(link.a)]) {
                        clusterOf(link.b).pull.add(*spot);
                    }
                }
            }
        }
        for (Cluster& cluster : clusters_) {
            if (cluster.tier != tier || cluster.pull.empty()) {
                continue;
            }
            FloorFiller::Batch batch{.target = cluster.pull.value()};
            for (const DeviceId id : std::exchange(cluster.unseated, {})) {
                seat(id, batch);
                pulls_[gear_.offsetOf(id)] = batch.target;
            }
        }
    }

    /// An out-of-band leaf that serves only switches stands amid them.
    void seatBesideConsoles() {
        if (consoleLeaves_.empty()) {
            return;
        }
        const FloorPosition center = floor_.center();
        for (const Link& link : request_.wiring.links) {
            if (const auto leaf =
                    link.linkClass == LinkClass::Management ? consoleLeaves_.find(link.b) : consoleLeaves_.end();
                leaf != consoleLeaves_.end()) {
                leaf->second.add(floor_.floorPositionOf(layout_.positions[link.a].rack));
            }
        }
        for (const auto& [id, clients] : consoleLeaves_) {
            FloorFiller::Batch batch{.target = clients.empty() ? center : clients.value()};
            seat(id, batch);
        }
    }

    /// A leaf stands in the hall of its hosts, and a spine in that of its pod.
    FloorPosition centerFor(DeviceId id) const {
        if (const auto leaf = hallOfLeaf_.find(id); leaf != hallOfLeaf_.end()) {
            return floor_.centerOf(leaf->second);
        }
        const auto pod = devices_[id].tier <= 2 ? hallOf_.find(podOf(id)) : hallOf_.end();
        return pod != hallOf_.end() ? floor_.centerOf(pod->second) : floor_.center();
    }

    /// Pod by pod, so that leaves share racks with their spines, and with the top tier amid the pods.
    void seatInCenter() {
        std::vector<DeviceId> waiting;
        std::uint32_t lastGroup = 0;
        for (const Cluster& cluster : clusters_) {
            waiting.insert(waiting.end(), cluster.unseated.begin(), cluster.unseated.end());
            if (!cluster.unseated.empty() && devices_[waiting.back()].group != noGroup) {
                lastGroup = std::max(lastGroup, devices_[waiting.back()].group);
            }
        }
        std::ranges::stable_sort(waiting, {}, [&](DeviceId id) {
            const Device& device = devices_[id];
            return std::tuple(device.fabric, device.subnet, device.group == noGroup ? lastGroup / 2 : device.group);
        });
        std::map<Count, FloorFiller::Batch> batches;
        for (const DeviceId id : waiting) {
            const FloorPosition center = centerFor(id);
            seat(id, batches.try_emplace(center.hall, FloorFiller::Batch{center}).first->second);
        }
    }

    /// Beside its switch if there is room, and otherwise wherever it opens no rack of its own.
    void seatManagers() {
        std::map<DeviceId, RackId> switchRack;
        for (const Link& link : request_.wiring.links) {
            if (isOwnManagerLink(request_.wiring, link)) {
                switchRack.emplace(link.a, layout_.positions[link.b].rack);
            }
        }
        for (const DeviceId id : gear_) {
            if (devices_[id].role != Role::Manager) {
                continue;
            }
            const RackId last(layout_.computeRacks - 1);
            const bool cabled = switchRack.contains(id);
            const RackId wanted = cabled ? switchRack[id] : RackId(layout_.racks.size() - 1);
            if (floor_.hasRoom(wanted, loadOf(id))) {
                seat(id, wanted);
            } else if ((!cabled || layout_.networkRacks() == 0) && floor_.hasRoom(last, loadOf(id)) &&
                       layout_.racks[last].hall == layout_.racks[wanted].hall) {
                seat(id, last);
            } else {
                const FloorPosition near = floor_.floorPositionOf(wanted);
                FloorFiller::Batch batch{.target = near};
                seat(id, batch);
            }
        }
    }

    const PlacementRequest& request_;
    const IdVector<DeviceId, Device>& devices_;
    Layout& layout_;
    FloorFiller floor_;
    IdRange<DeviceId> gear_; ///< Everything but the nodes.
    std::vector<Cluster> clusters_;
    std::vector<std::uint32_t> clusterOf_;
    std::vector<std::optional<FloorPosition>> pulls_; ///< Where each switch draws the tier above it.
    std::vector<Load> allowances_;
    std::map<DeviceId, MeanPosition> consoleLeaves_;
    std::map<Pod, Count> hallOf_;
    std::map<DeviceId, Count> hallOfLeaf_;
    Count topTier_ = 1;
};

} // namespace

Count squareRowLength(Count racks, Length rackWidth, Length rowPitch) {
    const Count square = std::llround(std::ceil(std::sqrt(static_cast<double>(racks) * share(rowPitch, rackWidth))));
    // As many rows as that takes, but of even length, so that the last is no stub.
    return std::max(shortestRow, ceilDiv(racks, ceilDiv(racks, square)));
}

Outcome<Layout> placeDevices(const PlacementRequest& request) {
    auto placed = withComputeRacks(request);
    if (!placed) {
        return placed;
    }
    Layout& layout = *placed;
    Placer(request, layout).run();
    for (const MeasuredRun& run : request.design.floor.measured) {
        const RackId from = rackNamed(layout, run.from);
        const RackId to = rackNamed(layout, run.to);
        if (from.valid() && to.valid() && from != to) {
            // Of two figures for one pair, the longer is the one that reaches.
            Length& length = layout.measured[std::minmax(from, to)];
            length = std::max(length, run.length);
        }
    }
    return placed;
}

} // namespace fp
