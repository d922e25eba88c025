#pragma once

#include "app/cli/commands.h"

namespace fp::cli {

struct RouteArguments : InputArguments {
    std::optional<std::string> fabric;
    std::string keep;
    bool overwrite = false;
    bool json = false;
};
ExitStatus runRoute(const RouteArguments& arguments);

struct InspectArguments {
    std::string dump;
    std::string picture;
    bool json = false;
};
ExitStatus runInspect(const InspectArguments& arguments);

struct VerifyArguments : InputArguments {
    std::string dump;
    std::string names;
    std::optional<std::string> fabric;
    bool json = false;
};
ExitStatus runVerify(const VerifyArguments& arguments);

} // namespace fp::cli
