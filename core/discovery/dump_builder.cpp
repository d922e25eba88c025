#include "core/discovery/dump_builder.h"

#include "core/support/text.h"

#include <algorithm>
#include <map>

namespace fp {

Message errorAtLine(Count line, const Message& error) {
    return Message::tr("Line %1: %2").with(std::to_string(line), error);
}

IbNodeId DumpBuilder::findOrAddNode(const std::string& key, IbNode node) {
    const auto [entry, added] = nodesByKey_.try_emplace(key, subnet_.nodes.nextId());
    if (added) {
        node.description = std::string(trimmed(node.description));
        subnet_.nodes.add(std::move(node));
    }
    return entry->second;
}

bool DumpBuilder::addAlias(const std::string& key, IbNodeId node) {
    return nodesByKey_.try_emplace(key, node).first->second == node;
}

void DumpBuilder::addPort(IbPort port) {
    IbNode& node = subnet_.nodes[port.node];
    node.ports = std::max<Count>(node.ports, port.number);
}

void DumpBuilder::addLink(ReportedLink link) {
    addPort(link.local);
    reports_.push_back(std::move(link));
}

void DumpBuilder::inferSwitches() {
    constexpr Count maxNicPorts = 2;
    std::map<IbNodeId, std::uint16_t> firstLinkedPort;
    for (const ReportedLink& report : reports_) {
        IbNode& node = subnet_.nodes[report.local.node];
        const std::uint16_t first = firstLinkedPort.try_emplace(report.local.node, report.local.number).first->second;
        if (node.ports > maxNicPorts || first != report.local.number) {
            node.isSwitch = true;
        }
    }
}

Status DumpBuilder::pairLinks() {
    std::map<IbPort, IbPort> remoteOf;
    for (const ReportedLink& report : reports_) {
        const auto remote = nodesByKey_.find(report.remoteKey);
        if (remote == nodesByKey_.end()) {
            return errorAtLine(
                report.line,
                Message::tr("This link connects to %1, which the file does not list. The file is probably truncated.")
                    .with(inQuotes(report.remoteKey)));
        }
        if (!remoteOf.try_emplace(report.local, IbPort{remote->second, report.remotePort}).second) {
            return errorAtLine(
                report.line,
                Message::tr("Port %1 is listed twice. The file may contain two dumps.").with(report.local.number));
        }
    }
    for (const ReportedLink& report : reports_) {
        const IbPort local = report.local;
        const IbPort remote = remoteOf[local];
        const auto reverse = remoteOf.find(remote);
        if (reverse == remoteOf.end() || reverse->second != local || remote == local) {
            return errorAtLine(report.line, Message::tr("The other end of this link, port %1 of %2, does not report "
                                                        "the link. The file is probably truncated.")
                                                .with(remote.number, inQuotes(subnet_.nodes[remote.node].description)));
        }
        if (local < remote) {
            IbLink link{.a = local, .b = remote, .rate = report.rate};
            if (subnet_.nodes[local.node].isSwitch && !subnet_.nodes[remote.node].isSwitch) {
                std::swap(link.a, link.b);
            }
            subnet_.links.push_back(link);
        }
    }
    return Done();
}

} // namespace fp
