#include "net/pages/pages.h"

#include "net/api/site.h"
#include "net/pages/guest_routes.h"
#include "net/pages/own_position.h"
#include "net/pages/tracking_routes.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace tiffin::net {
namespace {

QByteArray contentsOf(const QString& resource)
{
    QFile file(resource);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

/// The console's icons as one style sheet, so that a phone fetches them once and has them without signal.
QByteArray iconStyles()
{
    QByteArray styles;
    for (const auto& icon : QDir(":/pages/icons").entryInfoList(QDir::Files, QDir::Name)) {
        styles += ".icon-" + icon.baseName().toUtf8() + "{--icon:url(data:image/svg+xml;base64," +
                  contentsOf(icon.filePath()).toBase64() + ")}\n";
    }
    return styles;
}

QByteArray contentTypeOf(const QString& name)
{
    if (name.endsWith(".svg"))
        return "image/svg+xml";
    if (name.endsWith(".css"))
        return "text/css; charset=utf-8";
    return name.endsWith(".js") ? "text/javascript; charset=utf-8" : "text/html; charset=utf-8";
}

void addFile(Site& site, const QByteArray& pattern, const QString& name, const QByteArray& body)
{
    const QByteArray tag =
        '"' + QCryptographicHash::hash(body, QCryptographicHash::Sha256).first(12).toHex() + '"';
    const http::Response file{
        200,
        contentTypeOf(name),
        body,
        {{"Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; "
                                     "img-src 'self' data:; connect-src 'self'; base-uri 'none'; "
                                     "form-action 'none'; frame-ancestors 'none'"},
         {"Referrer-Policy", "no-referrer"},
         {"X-Robots-Tag", "noindex"},
         {"Cache-Control", "no-cache"},
         {"ETag", tag}}};
    site.add({.method = "GET",
              .pattern = pattern,
              .access = Endpoint::Access::Public,
              .handler = [file, tag](const Call& call) {
                  const bool known = call.request().header("if-none-match").contains(tag);
                  call.reply(known ? http::Response{304, {}, {}, file.headers} : file);
              }});
}

} // namespace

void addPageRoutes(Site& site)
{
    const QDir web(":/pages/web");
    for (QDirIterator files(web.path(), {"*.js", "*.css"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const auto path = files.next();
        addFile(site, "/web/" + web.relativeFilePath(path).toUtf8(), path, contentsOf(path));
    }
    addFile(site, "/web/icons.css", "icons.css", iconStyles());

    // A service worker may serve only the pages that are beside or below it.
    const std::initializer_list<std::pair<const char*, const char*>> placed{
        {"/courier", "web/courier.html"},
        {"/partner", "web/partner.html"},
        {"/t/{token}", "web/customer.html"},
        {"/guest", "web/guest.html"},
        {"/table", "web/guest.html"},
        {"/order", "web/storefront.html"},
        {"/courier-worker.js", "web/courier/worker.js"},
        {"/web/logo.svg", "icons/logo.svg"}};
    for (const auto& [pattern, name] : placed)
        addFile(site, pattern, name, contentsOf(QString(":/pages/") + name));
    pages::addOwnPositionRoute(site);
    pages::addTrackingRoutes(site);
    pages::addGuestRoutes(site);
}

} // namespace tiffin::net
