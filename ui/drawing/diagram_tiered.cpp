#include "ui/drawing/diagram.h"
#include "ui/support/text.h"

#include <bit>
#include <map>

namespace fp::ui {
namespace {

constexpr double minGlyphPitch = 30;
constexpr Count maxClusters = 8;
/// The leaves of a fabric with more rails than this do not get a glyph per rail.
constexpr Count maxRailGlyphs = 16;

/// Holds the switches of one tier.
struct TierRow {
    IdRange<DeviceId> switches;
    Count clusterSize = 0; ///< A cluster is a pod, a rail group or a leaf pair. This is 0 if there are none.
    double y = 0;
};

/// Lays out a fat-tree as a row of glyphs per tier, above a row of nodes.
class TieredLayout {
public:
    TieredLayout(const DiagramRequest& request, const Tiered& shape)
        : request_(request), plan_(request.plan), tiers_(shape.tiers), rails_(shape.rails), paired_(shape.paired),
          area_(tierLabelWidth, 0, request.room.width() - tierLabelWidth - 8, request.room.height()),
          glyphsAcross_(static_cast<Count>(area_.width() / minGlyphPitch)), panel_(plan_) {
        const auto tiers = static_cast<double>(tiers_);
        const double meanStep = std::min((area_.height() - 64) / tiers, 230.0);
        // Host links need less room than the crossing links between tiers.
        const double hostStep = std::min(meanStep * 0.62, tiers_ == 1 ? 220.0 : 110.0);
        const double tierStep = tiers_ == 1 ? 0 : std::min(((meanStep * tiers) - hostStep) / (tiers - 1), 300.0);
        hostY_ = ((area_.height() + hostStep + (tierStep * (tiers - 1))) / 2) - 8;
        glyphHeight_ = std::min(26.0, meanStep * 0.42);
        collectRows(hostY_ - hostStep, tierStep);
    }

    Diagram run() {
        for (const TierRow& row : rows_) {
            if (row.clusterSize == 0) {
                placeEvenly(row);
            } else {
                placeInClusters(row);
            }
        }
        if (tiers_ == 1) {
            fanOutHosts();
        } else {
            placeHosts();
        }
        addLabels();
        diagram_.panels.push_back(std::move(panel_));
        return std::move(diagram_);
    }

private:
    /// Relies on the switches being numbered tier by tier. A tier's first pod gives the size of its clusters.
    void collectRows(double leafY, double tierStep) {
        for (const DeviceId id : request_.switches) {
            const Device& device = plan_.wiring.devices[id];
            if (device.tier > rows_.size()) {
                rows_.push_back({.switches = {id, 0}, .y = leafY - (tierStep * (device.tier - 1))});
            }
            TierRow& row = rows_.back();
            row.switches = {row.switches[0], row.switches.size() + 1};
            if (device.group != noGroup && device.group == plan_.wiring.devices[row.switches[0]].group) {
                ++row.clusterSize;
            }
        }
        if (tiers_ == 2 && rails_ > 1) {
            rows_[0].clusterSize = rails_;
        }
    }

    bool isLeafRow(const TierRow& row) const { return &row == rows_.data(); }

    void addGlyphs(const TierRow& row, double left, double width, Count count) {
        const double pitch = width / static_cast<double>(count);
        const double maxGlyphWidth = tiers_ == 1 ? 220 : 64;
        const QSizeF size(std::min(pitch - 4, maxGlyphWidth), glyphHeight_);
        for (Count index = 0; index < count; ++index) {
            const QPointF center(left + (pitch * (static_cast<double>(index) + 0.5)), row.y);
            panel_.glyphs.push_back(
                {.box = boxAround(center, size), .role = plan_.wiring.devices[row.switches[0]].role});
        }
    }

    void placeEvenly(const TierRow& row) {
        constexpr double maxPitch = 240;
        const Count maxGlyphs = isLeafRow(row) && glyphsAcross_ >= 32 ? 32 : 16;
        const Bins bins(row.switches.size(), maxGlyphs);
        const Count first = std::ssize(panel_.glyphs);
        const double maxWidth = isLeafRow(row) ? area_.width() : area_.width() * 0.86;
        const double width = std::min(maxWidth, static_cast<double>(bins.count) * maxPitch);
        addGlyphs(row, area_.center().x() - (width / 2), width, bins.count);
        for (const DeviceId id : row.switches) {
            panel_.assign(id, first + bins.of(row.switches.offsetOf(id)));
        }
    }

    /// Divides the row into frames of one or more clusters each. Within a frame, the leaves of a rail-optimized fabric
    /// get a glyph per rail, and other switches are binned in sequence.
    void placeInClusters(const TierRow& row) {
        const bool showsRails = rails_ > 1 && rails_ <= maxRailGlyphs;
        const bool byRail = showsRails && isLeafRow(row) && row.clusterSize % rails_ == 0;
        const Count minGlyphsPerFrame = showsRails ? rails_ : 3;
        const Count clusters = ceilDiv(row.switches.size(), row.clusterSize);
        const Bins frames(clusters, std::min(maxClusters, (glyphsAcross_ + 6) / minGlyphsPerFrame));
        const Count glyphsThatFit = std::clamp<Count>(glyphsAcross_ / frames.count, 2, 8);
        const Bins withinCluster(row.clusterSize, std::bit_floor(static_cast<std::uint64_t>(glyphsThatFit)));
        const Count glyphsPerFrame = byRail ? rails_ : withinCluster.count;
        const Count first = std::ssize(panel_.glyphs);
        const double pitch = area_.width() / static_cast<double>(frames.count);
        for (Count frame = 0; frame < frames.count; ++frame) {
            const double left = area_.left() + (pitch * static_cast<double>(frame));
            addGlyphs(row, left + 6, pitch - 12, glyphsPerFrame);
            if (isLeafRow(row)) {
                addFrame(left, pitch, (frame * frames.size) + 1, std::min(clusters, (frame + 1) * frames.size));
            }
        }
        for (const DeviceId id : row.switches) {
            const Count offset = row.switches.offsetOf(id);
            // In a growing fabric some leaves are still missing, so the rail comes from the leaf's own number.
            const Count rail = plan_.wiring.devices[id].index % rails_;
            const Count glyph = first + (frames.of(offset / row.clusterSize) * glyphsPerFrame) +
                                (byRail ? rail : withinCluster.of(offset % row.clusterSize));
            panel_.assign(id, glyph);
            if (byRail) {
                panel_.glyphs[glyph].label = railLabel(rail);
            }
        }
        if (byRail) {
            leavesPerHostGlyph_ = rails_;
        }
    }

    /// Returns "R1", "R2" and so on, or "A" and "B" for a leaf pair. The labels are cached, since translating is slow.
    const QString& railLabel(Count rail) {
        QString& label = railLabels_[rail];
        if (label.isEmpty()) {
            label =
                paired_ ? QString(QChar(u'A' + static_cast<int>(rail))) : labelText(Message::tr("R%1").with(rail + 1));
        }
        return label;
    }

    /// Names the clusters from `first` to `last`, which are counted from 1.
    Message clusterName(Count first, Count last) const {
        const bool single = first == last;
        if (tiers_ > 2) {
            return single ? Message::tr("Pod %1").with(first) : Message::tr("Pods %1–%2").with(first, last);
        }
        if (paired_) {
            return single ? Message::tr("Pair %1").with(first) : Message::tr("Pairs %1–%2").with(first, last);
        }
        return single ? Message::tr("Rail group %1").with(first) : Message::tr("Rail groups %1–%2").with(first, last);
    }

    /// A frame encloses the nodes and their leaves. The frame of a pod also encloses its spines.
    void addFrame(double left, double width, Count firstCluster, Count lastCluster) {
        const TierRow& topRow = tiers_ > 2 ? rows_[1] : rows_[0];
        const double top = topRow.y - (glyphHeight_ / 2) - 8;
        const double bottom = hostY_ + (glyphHeight_ / 2) + 24;
        diagram_.annotations.push_back({.box = QRectF(left + 3, top, width - 6, bottom - top),
                                        .text = labelText(clusterName(firstCluster, lastCluster)),
                                        .style = Annotation::Style::Frame});
    }

    /// Spreads the nodes out in a row below a single switch.
    void fanOutHosts() {
        constexpr Count maxGlyphs = 16;
        const Bins bins(plan_.sizing.fabrics[request_.fabric].hostsPerSubnet, maxGlyphs);
        const double pitch = area_.width() / maxGlyphs;
        panel_.glyphs[0].label =
            labelText(plan_.modelOf(request_.switches[0]).director ? Message::tr("Director") : Message::tr("Switch"));
        for (Count index = 0; index < bins.count; ++index) {
            const double x = area_.center().x() + (pitch * offsetFromMiddle(index, bins.count));
            panel_.glyphs.push_back({.box = boxAround({x, hostY_}, {pitch - 6, glyphHeight_}), .role = Role::Host});
        }
        for (const Link& link : plan_.wiring.links) {
            if (link.linkClass == LinkClass::Host && request_.switches.contains(link.b)) {
                // Glyph 0 is the switch.
                panel_.assign(link.a, 1 + bins.of(hostLinks_));
                ++hostLinks_;
            }
        }
    }

    /// Places the nodes below their leaf. In a rail-optimized fabric, they are centered below the leaves of all rails.
    void placeHosts() {
        const Count first = std::ssize(panel_.glyphs);
        const Count leafGlyphs = std::ranges::count(panel_.glyphs, Role::Leaf, &Glyph::role);
        for (Count leaf = 0; leaf < leafGlyphs; leaf += leavesPerHostGlyph_) {
            const QRectF above = panel_.glyphs[leaf].box | panel_.glyphs[leaf + leavesPerHostGlyph_ - 1].box;
            const double width = leavesPerHostGlyph_ > 1 ? above.width() * 0.4 : above.width();
            panel_.glyphs.push_back(
                {.box = boxAround({above.center().x(), hostY_}, {width, glyphHeight_}), .role = Role::Host});
        }
        for (const Link& link : plan_.wiring.links) {
            if (link.linkClass == LinkClass::Host && request_.switches.contains(link.b)) {
                panel_.assign(link.a, first + (panel_.glyphOf[link.b] / leavesPerHostGlyph_));
                ++hostLinks_;
            }
        }
    }

    /// With more than four tiers, there is room only for the heading.
    void addLabel(double y, const Message& heading, const Message& detail) {
        if (tiers_ <= 4) {
            addTierLabel(diagram_, y, heading, detail);
        } else {
            addTierText(diagram_, y - 9, heading, Annotation::Style::Heading);
        }
    }

    void addLabels() {
        Count nodes = 0;
        for (const DeviceId node : IdRange(DeviceId(0), plan_.design().nodes())) {
            if (panel_.glyphOf[node] != Panel::noGlyph) {
                ++nodes;
            }
        }
        addLabel(
            hostY_, counted(nodes, Role::Host),
            Message::tr("%1 {1:port|ports} at %2").with(hostLinks_, plan_.sizing.ports[request_.fabric].host.speed.id));
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            addRowLabels(index);
        }
    }

    /// Labels a tier with its switches, and the gap above it with its uplinks.
    void addRowLabels(std::size_t index) {
        const TierRow& row = rows_[index];
        const DeviceId firstSwitch = row.switches[0];
        Count uplinksPerSwitch = 0;
        Count uplinks = 0;
        for (const LinkId id : plan_.wiring.linksOf[request_.fabric]) {
            const Link& link = plan_.wiring.links[id];
            if (facesHosts(link.linkClass) || !row.switches.contains(link.a)) {
                continue;
            }
            ++uplinks;
            if (link.a == firstSwitch) {
                ++uplinksPerSwitch;
            }
        }
        const Message heading =
            tiers_ == 1 ? request_.facts().title : counted(row.switches.size(), plan_.wiring.devices[firstSwitch].role);
        addLabel(row.y, heading, switchModelText(row, uplinksPerSwitch));
        if (uplinksPerSwitch > 0 && tiers_ <= 3) {
            const double y = (row.y + rows_[index + 1].y) / 2;
            const LinkClass linkClass = isLeafRow(row) ? LinkClass::LeafSpine : LinkClass::SpineCore;
            addTierText(diagram_, y - 8, counted(uplinks, linkClass), Annotation::Style::Detail);
        }
    }

    Message switchModelText(const TierRow& row, Count uplinksPerSwitch) const {
        const DeviceModel& model = plan_.modelOf(row.switches[0]);
        Message name;
        if (model.director) {
            name = Message::tr("%1-port {2:director|directors}").with(model.ports, row.switches.size());
        } else if (model.catalogId.empty()) {
            name = Message::tr("%1 ports").with(model.ports);
        } else {
            name = Message::of(upperCase(model.catalogId));
        }
        return uplinksPerSwitch == 0 ? name : Message::tr("%1, %2 {2:uplink|uplinks}").with(name, uplinksPerSwitch);
    }

    const DiagramRequest& request_;
    const Plan& plan_;
    Count tiers_;
    Count rails_;
    bool paired_;
    QRectF area_;
    Count glyphsAcross_; ///< This many of the narrowest glyphs fit into a row.
    Panel panel_;
    Diagram diagram_;
    std::vector<TierRow> rows_;
    std::map<Count, QString> railLabels_;
    double hostY_ = 0;
    double glyphHeight_ = 0;
    Count leavesPerHostGlyph_ = 1;
    Count hostLinks_ = 0;
};

} // namespace

Diagram layOut(const DiagramRequest& request, const Tiered& shape) {
    return TieredLayout(request, shape).run();
}

} // namespace fp::ui
