#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Fabricplan's public C++ interface. What is here keeps working in every later release; every other header is
/// internal.
///
///     const auto plan = fabricplan::Design::load("site.fabricplan").plan();
///     for (const auto& line : plan.bom()) { ... }
///     plan.exportTo("xlsx", "site.xlsx");
namespace fabricplan {

/// A file that cannot be read or written, or a design that cannot be built. `what()` says why, in English.
class Error : public std::runtime_error {
public:
    Error(std::string code, const std::string& message);
    /// A stable code, as in the command line's findings.
    const std::string& code() const { return code_; }

private:
    std::string code_;
};

struct Finding {
    std::string severity; ///< "warning" or "info".
    std::string code;
    std::string field; ///< Its path in the design file, or empty.
    std::string message;
};

/// One row of the `bom-csv` export.
struct BomLine {
    std::string fabric;
    std::string category;
    std::string part;
    std::string description;
    std::string connector;
    std::int64_t lengthMillimetres = 0; ///< 0 for a part that has no length.
    std::int64_t quantity = 0;
    std::int64_t spares = 0;
    std::int64_t unitPriceCents = 0;
    std::int64_t totalCents = 0;
    bool placeholder = true;
};

/// A wired, placed and priced design. Copies share one immutable value, so they are cheap and safe across threads.
class Plan {
public:
    std::vector<BomLine> bom() const;
    std::int64_t totalCents() const;
    std::string currency() const;
    std::vector<Finding> findings() const;

    /// `format` is "xlsx", "bom-csv" or any other of the command line's that is no picture.
    /// The file or folder changes all at once or not at all. The design's own file is never replaced, nor is a file in
    /// a folder that was edited or that no export wrote. Throws `Error`.
    void exportTo(std::string_view format, const std::filesystem::path& path) const;

private:
    friend class Design;
    struct Data;
    explicit Plan(std::shared_ptr<const Data> data);
    std::shared_ptr<const Data> data_;
};

class Design {
public:
    /// Both throw `Error`.
    static Design load(const std::filesystem::path& path);
    static Design parse(std::string_view json);

    /// Throws `Error` if the design cannot be built.
    Plan plan() const;

private:
    struct Data;
    explicit Design(std::shared_ptr<const Data> data);
    std::shared_ptr<const Data> data_;
};

} // namespace fabricplan
