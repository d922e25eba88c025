#pragma once

#include "core/discovery/subnet.h"
#include "core/support/result.h"

#include <unordered_map>

namespace fp {

/// A link as one of its two ends reports it in a dump.
struct ReportedLink {
    IbPort local;
    std::string remoteKey; ///< Each dump format has its own way to identify the remote node.
    std::uint16_t remotePort = 0;
    LinkRate rate;
    Count line = 0;
};

/// Puts a line number before an error in a dump.
Message errorAtLine(Count line, const Message& error);

/// Collects the nodes and ports of a dump in any order, and then pairs the two reports of each link.
class DumpBuilder {
public:
    explicit DumpBuilder(Subnet& subnet) : subnet_(subnet) {}

    /// Adds `node`, unless a node with this key exists already.
    IbNodeId findOrAddNode(const std::string& key, IbNode node);
    /// Gives a node a second key. Returns false if another node has that key.
    bool addAlias(const std::string& key, IbNodeId node);
    /// Records that a port exists, whether or not it has a link.
    void addPort(IbPort port);
    void addLink(ReportedLink link);

    /// Marks the switches of a dump that does not give node types: only a switch has several ports under one GUID.
    void inferSwitches();
    /// Fills in the subnet's links. It fails unless both ends report each link exactly once.
    Status pairLinks();

private:
    Subnet& subnet_;
    std::unordered_map<std::string, IbNodeId> nodesByKey_;
    std::vector<ReportedLink> reports_;
};

} // namespace fp
