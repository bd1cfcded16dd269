#include "store/connection.h"

#include "store/drivers.h"
#include "store/whereabouts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tiffin::store {
namespace {

struct ConnectionText {
    Q_DECLARE_TR_FUNCTIONS(Store)
};

bool isPostgresUrl(const QString& location)
{
    return location.startsWith("postgresql://") || location.startsWith("postgres://");
}

const QRegularExpression& passwordBeforeHost()
{
    static const QRegularExpression pattern(R"((?s)^([\w+]+://[^:/]*):(.*)@)");
    return pattern;
}

const QRegularExpression& passwordInQuery()
{
    static const QRegularExpression pattern("(password=)([^&]*)");
    return pattern;
}

/// libpq quotes whatever part of a URL it cannot make out, and a password with a bare `@` or `/` ends up in
/// other parts.
QString withoutPassword(QString cause, const QString& location)
{
    static const QRegularExpression breaks("[@/:?=,]");
    static const QRegularExpression quoted(R"("[^"]*")");
    const auto pieces = (passwordBeforeHost().match(location).captured(2) + u'/' +
                         passwordInQuery().match(location).captured(2))
                            .split(breaks, Qt::SkipEmptyParts);
    for (auto matches = quoted.globalMatch(QString(cause)); matches.hasNext();) {
        const auto quote = matches.next().captured();
        if (std::ranges::any_of(pieces, [&](const QString& piece) { return quote.contains(piece); }))
            cause.replace(quote, "\"...\"");
    }
    return cause;
}

QString firstLine(const char* text)
{
    auto line = QString::fromUtf8(text).section(u'\n', 0, 0).trimmed();
    if (line.endsWith(u'.'))
        line.chop(1);
    return line;
}

} // namespace

Error StoreError::toError() const
{
    if (m_cause == Cause::Constraint) {
        return {ErrorCode::Conflict,
                ConnectionText::tr("The database refused the change: %1.").arg(firstLine(what()))};
    }
    if (m_cause == Cause::Lost) {
        return {ErrorCode::Unreachable,
                ConnectionText::tr("The database does not answer: %1.").arg(firstLine(what()))};
    }
    if (m_cause == Cause::Full) {
        return {ErrorCode::DiskFull,
                ConnectionText::tr("Nothing can be saved, because the database's disk is "
                                   "full. Free some space on it, or raise its quota.")};
    }
    if (m_cause == Cause::ReadOnly && what() == Whereabouts::astray) {
        return {ErrorCode::ReadOnly,
                ConnectionText::tr("Nothing can be saved, because the database's file was moved, replaced or "
                                   "deleted while it was open. Put it back, or close Tiffin and open it "
                                   "where it is now. If it is gone, restore a backup.")};
    }
    if (m_cause == Cause::ReadOnly) {
        return {ErrorCode::ReadOnly,
                ConnectionText::tr("Nothing can be saved, because the database is read-only. Let Tiffin "
                                   "write to its files and their folder.")};
    }
    if (m_cause == Cause::Damaged) {
        return {
            ErrorCode::Damaged,
            ConnectionText::tr("The database is damaged (%1), so nothing more is saved in it. Restore the "
                               "latest backup with tiffin restore.")
                .arg(firstLine(what()))};
    }
    return {ErrorCode::StoreFailed, ConnectionText::tr("The database failed: %1.").arg(firstLine(what()))};
}

Error cannotOpen(const QString& location, const StoreError& cause)
{
    const auto name = displayName(location);
    const auto what = withoutPassword(firstLine(cause.what()), location);
    if (cause.cause() == StoreError::Cause::Damaged) {
        return {
            ErrorCode::Damaged,
            ConnectionText::tr("Cannot open the database %1: it is damaged (%2). It was left as it is. If "
                               "it was a workspace, restore the latest backup with tiffin restore.")
                .arg(name, what)};
    }
    if (cause.cause() == StoreError::Cause::Full || cause.cause() == StoreError::Cause::ReadOnly) {
        const auto obstacle = cause.toError();
        return {obstacle.code,
                ConnectionText::tr("Cannot open the database %1. %2").arg(name, obstacle.message)};
    }
    return {ErrorCode::BadFile, ConnectionText::tr("Cannot open the database %1: %2.").arg(name, what)};
}

void Connection::post(std::string_view sql, std::span<const Value> values, bool writesOneRow)
{
    if (run(sql, values) != 1 && writesOneRow)
        throw changedMeanwhile();
}

StoreError changedMeanwhile()
{
    return {StoreError::Cause::Contention, "a row changed meanwhile"};
}

NumberedSql numberPlaceholders(std::string_view sql, char mark)
{
    constexpr std::string_view city = ":city";
    NumberedSql numbered;
    const auto cityNumber = std::to_string(std::ranges::count(sql, '?') + 1);
    for (std::size_t at = 0; at < sql.size(); ++at) {
        if (sql[at] == '?') {
            numbered.text += mark + std::to_string(++numbered.leading);
        } else if (sql.substr(at).starts_with(city)) {
            numbered.text += mark + cityNumber;
            numbered.takesCity = true;
            at += city.size() - 1;
        } else {
            numbered.text += sql[at];
        }
    }
    return numbered;
}

QString displayName(const QString& location)
{
    if (location.isEmpty())
        return ConnectionText::tr("in %1").arg(QDir::tempPath());
    return QString(location).replace(passwordInQuery(), "\\1...").replace(passwordBeforeHost(), "\\1@");
}

Result<std::unique_ptr<Connection>> connect(const QString& location, IfMissing ifMissing)
{
    const auto refuse = [&](const QString& cause) {
        return Error{
            ErrorCode::BadFile,
            ConnectionText::tr("Cannot open the database %1: %2.").arg(displayName(location), cause)};
    };
    try {
        if (isPostgresUrl(location))
            return openPostgres(location);
        if (location.isEmpty())
            return openScratchSqlite();
        if (location.contains("://"))
            return refuse(ConnectionText::tr("only SQLite files and postgresql:// URLs are known"));
        const QFileInfo file(location);
        if (file.isDir())
            return refuse(ConnectionText::tr("it is a folder; name a file"));
        if (!file.exists() && ifMissing == IfMissing::Refuse)
            return refuse(ConnectionText::tr("there is no such file"));
        if (!QFileInfo(file.absolutePath()).isDir())
            return refuse(ConnectionText::tr("its folder does not exist"));
        // An absolute path cannot be mistaken for one of SQLite's special names.
        return openSqlite(file.absoluteFilePath(), ifMissing);
    } catch (const StoreError& error) {
        return cannotOpen(location, error);
    }
}

Result<> transact(Connection& connection, Access access, const std::function<void()>& work)
{
    try {
        connection.begin(access);
        work();
        connection.commit();
        return {};
    } catch (const StoreError& error) {
        connection.rollback();
        return error.toError();
    }
}

} // namespace tiffin::store
