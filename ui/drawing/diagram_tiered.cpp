#include "ui/drawing/diagram.h"
#include "ui/support/text.h"

namespace fp::ui {
namespace {

constexpr double labelColumn = 172;
constexpr double narrowestGlyph = 30;
constexpr Count maxClusters = 8;

struct Row {
    IdRange<DeviceId> switches;
    Count clusterSize = 0; ///< A pod or a rail group; 0 where the tier has neither.
    double y = 0;
};

class TieredLayout {
public:
    TieredLayout(const DiagramRequest& request, const Tiered& shape)
        : request_(request), plan_(request.plan), tiers_(shape.tiers), rails_(shape.rails), paired_(shape.paired),
          area_(labelColumn, 0, request.room.width() - labelColumn - 8, request.room.height()),
          across_(static_cast<Count>(area_.width() / narrowestGlyph)), panel_(plan_) {
        const Count tiers = shape.tiers;
        const double step = std::min((area_.height() - 64) / static_cast<double>(tiers), 230.0);
        // Host links need less room than the crossing links between tiers.
        const double hostStep = std::min(step * 0.62, tiers == 1 ? 220.0 : 110.0);
        const double tierStep =
            tiers == 1
                ? 0
                : std::min(((step * static_cast<double>(tiers)) - hostStep) / static_cast<double>(tiers - 1), 300.0);
        hostY_ = (area_.height() + hostStep + (tierStep * static_cast<double>(tiers - 1))) / 2 - 8;
        glyphHeight_ = std::min(26.0, step * 0.42);
        for (const DeviceId id : request.switches) {
            const Device& device = plan_.wiring.devices[id];
            if (device.tier > rows_.size()) {
                rows_.push_back({{id, 0}, 0, hostY_ - hostStep - (tierStep * (device.tier - 1))});
            }
            Row& row = rows_.back();
            row.switches = {row.switches[0], row.switches.size() + 1};
            row.clusterSize +=
                device.group != noGroup && device.group == plan_.wiring.devices[row.switches[0]].group ? 1 : 0;
        }
        if (tiers == 2 && rails_ > 1) {
            rows_[0].clusterSize = rails_;
        }
    }

    Diagram run() {
        for (const Row& row : rows_) {
            row.clusterSize == 0 ? placeEvenly(row) : placeInClusters(row);
        }
        tiers_ == 1 ? fanOutHosts() : placeHosts();
        addLabels();
        diagram_.panels.push_back(std::move(panel_));
        return std::move(diagram_);
    }

private:
    bool isLeaves(const Row& row) const { return &row == rows_.data(); }

    void addGlyphs(const Row& row, double left, double width, Count count) {
        const double pitch = width / static_cast<double>(count);
        for (Count index = 0; index < count; ++index) {
            panel_.glyphs.push_back({boxAround({left + (pitch * (static_cast<double>(index) + 0.5)), row.y},
                                               {std::min(pitch - 4, tiers_ == 1 ? 220.0 : 64.0), glyphHeight_}),
                                     plan_.wiring.devices[row.switches[0]].role});
        }
    }

    void placeEvenly(const Row& row) {
        const Bins bins(row.switches.size(), std::min<Count>(across_ >= 32 ? 32 : 16, isLeaves(row) ? 32 : 16));
        const Count first = std::ssize(panel_.glyphs);
        const double width =
            std::min(area_.width() * (isLeaves(row) ? 1 : 0.86), static_cast<double>(bins.count) * 240);
        addGlyphs(row, area_.center().x() - (width / 2), width, bins.count);
        for (const DeviceId id : row.switches) {
            panel_.put(id, first + bins.of(row.switches.offsetOf(id)));
        }
    }

    void placeInClusters(const Row& row) {
        const bool byRail = isLeaves(row) && rails_ > 1 && rails_ <= 16 && row.clusterSize % rails_ == 0;
        const Count perCluster = rails_ > 1 && rails_ <= 16 ? rails_ : 3;
        const Count clusters = ceilDiv(row.switches.size(), row.clusterSize);
        const Bins outer(clusters, std::min(maxClusters, (across_ + 6) / perCluster));
        const Bins inner(row.clusterSize, byRail ? rails_
                                                 : std::bit_floor(static_cast<std::uint64_t>(
                                                       std::clamp<Count>(across_ / outer.count, 2, 8))));
        const Count each = byRail ? rails_ : inner.count;
        const Count first = std::ssize(panel_.glyphs);
        const double pitch = area_.width() / static_cast<double>(outer.count);
        for (Count cluster = 0; cluster < outer.count; ++cluster) {
            const double left = area_.left() + (pitch * static_cast<double>(cluster));
            addGlyphs(row, left + 6, pitch - 12, each);
            if (isLeaves(row)) {
                addFrame(left, pitch, (cluster * outer.size) + 1, std::min(clusters, (cluster + 1) * outer.size));
            }
        }
        for (const DeviceId id : row.switches) {
            const Count offset = row.switches.offsetOf(id);
            // In a growing fabric some leaves are still missing, so the rail comes from the leaf's own number.
            const Count rail = plan_.wiring.devices[id].index % rails_;
            const Count glyph = first + (outer.of(offset / row.clusterSize) * each) +
                                (byRail ? rail : inner.of(offset % row.clusterSize));
            panel_.put(id, glyph);
            if (byRail) {
                panel_.glyphs[glyph].label = railLabel(rail);
            }
        }
        leavesPerHostGlyph_ = byRail ? rails_ : leavesPerHostGlyph_;
    }

    const QString& railLabel(Count rail) {
        QString& label = railLabels_[rail];
        if (label.isEmpty()) {
            label =
                paired_ ? QString(QChar(u'A' + static_cast<int>(rail))) : labelText(Message::tr("R%1").with(rail + 1));
        }
        return label;
    }

    void addFrame(double left, double width, Count first, Count last) {
        const double top = (tiers_ > 2 ? rows_[1].y : rows_[0].y) - (glyphHeight_ / 2) - 8;
        Message name = tiers_ > 2      ? first == last ? Message::tr("Pod %1") : Message::tr("Pods %1–%2")
                            : paired_ ? first == last ? Message::tr("Pair %1") : Message::tr("Pairs %1–%2")
                            : first == last ? Message::tr("Rail group %1")
                                       : Message::tr("Rail groups %1–%2");
        diagram_.notes.push_back({QRectF(left + 3, top, width - 6, hostY_ + (glyphHeight_ / 2) + 24 - top),
                                  labelText(std::move(name).with(first, last)), Note::Style::Frame});
    }

    /// Under a single switch there is room to show the nodes themselves.
    void fanOutHosts() {
        const Bins bins(plan_.sizing.fabrics[request_.fabric].hostsPerSubnet, 16);
        const double pitch = area_.width() / 16;
        panel_.glyphs[0].label =
            labelText(plan_.modelOf(request_.switches[0]).director ? Message::tr("Director") : Message::tr("Switch"));
        for (Count index = 0; index < bins.count; ++index) {
            const double x =
                area_.center().x() + (pitch * (static_cast<double>(index) - (static_cast<double>(bins.count - 1) / 2)));
            panel_.glyphs.push_back({boxAround({x, hostY_}, {pitch - 6, glyphHeight_}), Role::Host});
        }
        for (const Link& link : plan_.wiring.links) {
            if (link.linkClass == LinkClass::Host && request_.switches.contains(link.b)) {
                panel_.put(link.a, 1 + bins.of(hostLinks_++));
            }
        }
    }

    /// Nodes hang under their leaf's glyph, or on rails, under all the leaves that they share.
    void placeHosts() {
        const Count first = std::ssize(panel_.glyphs);
        const Count leafGlyphs = std::ranges::count(panel_.glyphs, Role::Leaf, &Glyph::role);
        for (Count leaf = 0; leaf < leafGlyphs; leaf += leavesPerHostGlyph_) {
            const QRectF above = panel_.glyphs[leaf].box | panel_.glyphs[leaf + leavesPerHostGlyph_ - 1].box;
            panel_.glyphs.push_back({boxAround({above.center().x(), hostY_},
                                               {above.width() * (leavesPerHostGlyph_ > 1 ? 0.4 : 1), glyphHeight_}),
                                     Role::Host});
        }
        for (const Link& link : plan_.wiring.links) {
            if (link.linkClass == LinkClass::Host && request_.switches.contains(link.b)) {
                panel_.put(link.a, first + (panel_.glyphOf[link.b] / leavesPerHostGlyph_));
                ++hostLinks_;
            }
        }
    }

    void addLabel(double y, const Message& heading, const Message& detail) {
        const bool roomy = tiers_ <= 4;
        diagram_.notes.push_back({{4, y - (roomy ? 17 : 9), labelColumn - 8, 18},
                                  labelText(heading),
                                  Note::Style::Heading,
                                  Qt::AlignLeft | Qt::AlignVCenter});
        if (roomy) {
            diagram_.notes.push_back({{4, y + 1, labelColumn - 8, 16},
                                      labelText(detail),
                                      Note::Style::Detail,
                                      Qt::AlignLeft | Qt::AlignVCenter});
        }
    }

    void addLabels() {
        const FabricPlan& fabric = plan_.sizing.fabrics[request_.fabric];
        Count nodes = 0;
        for (const DeviceId node : IdRange(DeviceId(0), plan_.design().nodes())) {
            nodes += panel_.glyphOf[node] == Panel::nowhere ? 0 : 1;
        }
        addLabel(
            hostY_, counted(nodes, Role::Host),
            Message::tr("%1 {1:port|ports} of %2").with(hostLinks_, plan_.sizing.ports[request_.fabric].host.speed.id));
        for (const Row& row : rows_) {
            const DeviceId sample = row.switches[0];
            Count up = 0;
            Count allUp = 0;
            for (const LinkId id : plan_.wiring.linksOf[request_.fabric]) {
                if (const Link& link = plan_.wiring.links[id]; !facesHosts(link.linkClass)) {
                    up += link.a == sample ? 1 : 0;
                    allUp += row.switches.contains(link.a) ? 1 : 0;
                }
            }
            const DeviceModel& model = plan_.modelOf(sample);
            const Message ports =
                model.director ? Message::tr("%1-port {2:director|directors}").with(model.ports, row.switches.size())
                : model.catalogId.empty() ? Message::tr("%1 ports").with(model.ports)
                                          : Message::of(upperCase(model.catalogId));
            addLabel(row.y,
                     tiers_ == 1 ? fabric.facts().title
                                 : counted(row.switches.size(), plan_.wiring.devices[sample].role),
                     up == 0 ? ports : Message::tr("%1, %2 up").with(ports, up));
            if (up > 0 && tiers_ <= 3) {
                const double y = (row.y + (&row + 1)->y) / 2;
                diagram_.notes.push_back(
                    {{4, y - 8, labelColumn, 16},
                     labelText(counted(allUp, isLeaves(row) ? LinkClass::LeafSpine : LinkClass::SpineCore)),
                     Note::Style::Detail,
                     Qt::AlignLeft | Qt::AlignVCenter});
            }
        }
    }

    const DiagramRequest& request_;
    const Plan& plan_;
    Count tiers_;
    Count rails_;
    bool paired_;
    QRectF area_;
    Count across_;
    Panel panel_;
    Diagram diagram_;
    std::vector<Row> rows_;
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
