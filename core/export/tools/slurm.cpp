// topology.conf for Slurm's topology/tree. Slurm only asks which nodes are near one another, so the switches above the
// leaves are logical: one for each set of leaves that reach one another below the top.

#include "core/analysis/network.h"
#include "core/export/tools/interfaces.h"
#include "core/export/tools/tool_formats.h"
#include "core/io/files.h"
#include "core/plan/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

constexpr std::size_t longestName = 64;

std::optional<Message> problemWithName(const std::string& name) {
    const bool plain = std::ranges::all_of(name, [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') || letter == '-' || letter == '_' || letter == '.';
    });
    return plain && name.size() <= longestName
               ? std::nullopt
               : std::optional(
                     unfitName("Slurm", name,
                               Message::tr("it takes up to 64 ASCII letters, digits, hyphens, underscores and dots.")));
}

/// A switch of the file, with a real switch that it stands for.
struct Branch {
    std::string name;
    DeviceId member;
};

class Topology {
public:
    Topology(const Plan& plan, FabricId fabric)
        : plan_(plan), fabric_(fabric), switches_(switchesOf(plan, fabric, std::nullopt)), partOf_(switches_.size()) {
        std::iota(partOf_.begin(), partOf_.end(), 0);
    }

    Result<std::string> text() {
        text_ = "# For TopologyPlugin=topology/tree. A node on several leaves is under its first, and switches above "
                "the leaves are logical.\n";
        std::vector<Branch> level = leaves();
        const Geometry& geometry = plan_.sizing.fabrics[fabric_].facts().geometry;
        const auto* tiered = std::get_if<Tiered>(&geometry);
        for (Count tier = 2; tiered != nullptr && tier < tiered->tiers; ++tier) {
            level = gathered(level, tier == 2 ? "pod" : fmt::format("t{}-block", tier),
                             [&](const Link& link) { return plan_.wiring.devices[link.b].tier <= tier; });
        }
        if (std::holds_alternative<Grouped>(geometry)) {
            level = gathered(level, "group", [](const Link& link) { return link.linkClass != LinkClass::Global; });
        }
        if (level.size() > 1) {
            std::vector<std::string> names;
            std::ranges::transform(level, std::back_inserter(names), &Branch::name);
            add(plan_.design().fabrics[fabric_].name + "-top", "Switches", names);
        }
        return problem_ ? Result<std::string>(*problem_) : std::move(text_);
    }

private:
    void add(const std::string& name, const char* kind, const std::vector<std::string>& members) {
        for (const std::string& each : members) {
            problem_ = problem_ ? problem_ : problemWithName(each);
        }
        problem_ = problem_ ? problem_ : problemWithName(name);
        text_ += fmt::format("SwitchName={} {}={}\n", name, kind, hostList(members));
    }

    std::vector<Branch> leaves() {
        std::map<DeviceId, std::vector<std::string>> nodes;
        std::vector<bool> placed(plan_.design().nodes());
        for (const LinkId id : plan_.wiring.linksOf[fabric_]) {
            if (const Link& link = plan_.wiring.links[id];
                link.linkClass == LinkClass::Host && !placed[link.a.index()]) {
                placed[link.a.index()] = true;
                nodes[link.b].push_back(deviceName(plan_, link.a));
            }
        }
        std::vector<Branch> level;
        for (const auto& [leaf, names] : nodes) {
            add(level.emplace_back(Branch{deviceName(plan_, leaf), leaf}).name, "Nodes", names);
        }
        return level;
    }

    Count rootOf(DeviceId device) {
        Count index = switches_.offsetOf(device);
        while (partOf_[index] != index) {
            index = partOf_[index] = partOf_[partOf_[index]];
        }
        return index;
    }

    /// One branch for those of `level` that the links which pass `joins` connect.
    template <class Joins>
    std::vector<Branch> gathered(const std::vector<Branch>& level, const std::string& kind, const Joins& joins) {
        for (const LinkId id : plan_.wiring.linksOf[fabric_]) {
            if (const Link& link = plan_.wiring.links[id]; !facesHosts(link.linkClass) && joins(link)) {
                const Count one = rootOf(link.a);
                const Count other = rootOf(link.b);
                partOf_[std::max(one, other)] = std::min(one, other);
            }
        }
        std::map<Count, std::vector<std::string>> parts;
        for (const Branch& branch : level) {
            parts[rootOf(branch.member)].push_back(branch.name);
        }
        std::vector<Branch> above;
        for (const auto& [root, names] : parts) {
            const std::string name =
                fmt::format("{}-{}{:02}", plan_.design().fabrics[fabric_].name, kind, above.size() + 1);
            add(above.emplace_back(Branch{name, switches_[root]}).name, "Switches", names);
        }
        return above;
    }

    const Plan& plan_;
    FabricId fabric_;
    IdRange<DeviceId> switches_;
    std::vector<Count> partOf_;
    std::string text_;
    std::optional<Message> problem_;
};

} // namespace

std::string hostList(std::span<const std::string> names) {
    constexpr std::size_t maxDigits = 9;
    // Numbers of one width under one stem, since Slurm pads a range to the width of its start.
    std::map<std::pair<std::string, std::size_t>, std::vector<Count>> stems;
    for (const std::string& name : names) {
        const std::size_t digits = std::min(maxDigits, name.size() - (name.find_last_not_of("0123456789") + 1));
        const Count number = digits == 0 ? 0 : std::stoll(name.substr(name.size() - digits));

        stems[{name.substr(0, name.size() - digits), digits}].push_back(number);
    }
    std::vector<std::string> terms;
    for (auto& [stem, numbers] : stems) {
        std::ranges::sort(numbers);
        std::vector<std::string> ranges;
        for (std::size_t first = 0, last = 0; stem.second > 0 && first < numbers.size(); first = ++last) {
            while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) {
                ++last;
            }
            ranges.push_back(fmt::format("{:0{}}", numbers[first], stem.second) +
                             (last > first ? fmt::format("-{:0{}}", numbers[last], stem.second) : ""));
        }
        const std::string list = fmt::format("{}", fmt::join(ranges, ","));
        terms.push_back(stem.first + (numbers.size() > 1 ? "[" + list + "]" : list));
    }
    return fmt::format("{}", fmt::join(terms, ","));
}

Status writeSlurm(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path) {
    const auto text = Topology(plan, options.fabric.valid() ? options.fabric : plan.design().mainFabric()).text();
    return text ? writeFile(path, *text) : text.error();
}

} // namespace fp
