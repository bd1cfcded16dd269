#pragma once

#include "net/api/endpoint.h"

namespace tiffin::net {

/// The OpenAPI 3.1 document of the routes under `/v1`.
QJsonObject describeApi(const std::vector<Endpoint>& endpoints);

} // namespace tiffin::net
