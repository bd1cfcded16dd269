#include "net/pages/public_body.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace tiffin::net::pages {
namespace {

struct PublicBodyText {
    Q_DECLARE_TR_FUNCTIONS(Api)
};

} // namespace

Result<QString> scopedRequestId(const Call& call, const QByteArray& scope)
{
    if (call.request().header("idempotency-key").isEmpty()) {
        return Error{ErrorCode::Invalid,
                     PublicBodyText::tr("Send an Idempotency-Key, so that a repeat orders nothing twice.")};
    }
    const auto key = call.requestId();
    TIFFIN_TRY(key);
    const auto hash = QCryptographicHash::hash(scope + ' ' + key->toLatin1(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(16).toHex());
}

} // namespace tiffin::net::pages
