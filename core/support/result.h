#pragma once

#include "core/support/message.h"

#include <utility>
#include <variant>

namespace fp {

/// Holds either a value or the error that prevented it. Both convert implicitly, so a function can return either one.
template <class Value, class Error = Message>
class [[nodiscard]] Result {
public:
    Result(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    Value& operator*() { return std::get<0>(state_); }
    const Value& operator*() const { return std::get<0>(state_); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<Value, Error> state_;
};

struct Done {};
/// This is the result of an operation that can fail but has no value.
using Status = Result<Done>;

} // namespace fp
