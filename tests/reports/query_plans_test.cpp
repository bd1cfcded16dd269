#include "protocol/reports.h"
#include "reports/archive.h"
#include "store/migrations.h"
#include "tests/reports/old_city.h"
#include "tests/support/suite.h"
#include "tests/support/test_database.h"

#include <QRegularExpression>

namespace tiffin::test {

/// Asks the database how it runs the statements that the engine really sends.
class QueryPlansTest : public QObject {
    Q_OBJECT

    /// The tables that grow with every order or shift.
    QString growingTables() const
    {
        QString growing =
            "(?:orders|order_\\w+(?<!transitions)|receipts|tickets|offers|assignments|decisions|trips|"
            "events|requests|"
            "reviews|ledger_entries|settlements|shifts|customers|visits|visit_\\w+|bills|bookings|booking_"
            "details|"
            "print_jobs|side_trips|courier_messages|conditions|interventions|intervened_orders|fact_\\w+|"
            "override_outlooks|stock_refusals|restaurant_terms|checkpoints|trail_frames)";
        if (!TestDatabase::isPostgres())
            return growing;
        // PostgreSQL plans by a table's real size, so its plans for nearly empty ones say nothing.
        QString filled;
        m_explainer->run(
            "SELECT string_agg(relname, '|') FROM pg_class WHERE relkind = 'r' AND reltuples > 100 "
            "AND relnamespace = CAST(current_schema() AS regnamespace) AND relname ~ ?",
            store::Values{('^' + growing + '$').toUtf8()},
            [&](const store::Cursor& row) { filled = store::fromColumn<QString>(row, 0); });
        return "(?:" + filled + ')';
    }

    QStringList planOf(const std::string& sql, const store::Values& values) const
    {
        const bool postgres = TestDatabase::isPostgres();
        QStringList steps;
        m_explainer->run(
            (postgres ? "EXPLAIN " : "EXPLAIN QUERY PLAN ") + sql, values,
            [&](const store::Cursor& row) { steps << store::fromColumn<QString>(row, postgres ? 0 : 3); });
        return steps;
    }

    /// Whether a step reads all of a city's rows of such a table, and not from an index of its live rows.
    bool readsThePast(const QString& sql, const QString& step, const QString& next) const
    {
        static const QRegularExpression live(
            "\\b(live_\\w+|one_(open|live|working)_\\w+|unread_messages|shifts_ahead)\\b");
        static const QRegularExpression firstRow("= :city ORDER BY \\w+( DESC)? LIMIT 1");
        static const QRegularExpression sqlite("^(?:SCAN (\\w+)|SEARCH (\\w+) USING .*\\(city_id=\\?\\))");
        const QRegularExpression postgres("(?:Seq Scan on|Scan (?:Backward )?using \\w+ on) " + m_growing +
                                          "\\b|Bitmap Index Scan on " + m_growing + '_');
        if (step.contains(live) || sql.contains(firstRow))
            return false;
        if (TestDatabase::isPostgres())
            return step.contains(postgres) && !(next.contains("Index Cond") && next.contains(" AND "));
        const auto found = sqlite.match(step);
        const auto name = found.captured(found.lastCapturedIndex());
        return found.hasMatch() && (name.contains(QRegularExpression('^' + m_growing + '$')) ||
                                    sql.contains(QRegularExpression("\\b" + m_growing + ' ' + name + "\\b")));
    }

    /// Fails for each statement since the last call that reads the past, and gives all their plans.
    QString checkPlans()
    {
        QStringList all;
        QStringList bad;
        for (const auto& [sql, values] : std::exchange(m_sent, {})) {
            const auto steps = planOf(sql, values);
            all << steps;
            for (qsizetype index = 0; index < steps.size(); ++index) {
                if (readsThePast(QString::fromStdString(sql), steps[index], steps.value(index + 1)))
                    bad << QString::fromStdString(sql).right(230) + "\n    " + steps[index].trimmed();
            }
        }
        for (const auto& statement : bad)
            QTest::qFail(qPrintable(statement), __FILE__, __LINE__);
        return all.join(u'\n');
    }

    void note(std::string_view sql, std::span<const store::Value> values)
    {
        // A plain insert reads nothing, though SQLite's plan lists scans that only a deferred key would need.
        if (sql.starts_with("INSERT") && sql.find("SELECT") == std::string_view::npos)
            return;
        for (const auto* verb : {"SELECT", "INSERT", "UPDATE", "DELETE", "WITH"}) {
            if (sql.starts_with(verb))
                m_sent[std::string(sql)] = {values.begin(), values.end()};
        }
    }

    TestDatabase m_database;
    QString m_growing;
    std::map<std::string, store::Values> m_sent;
    std::unique_ptr<OldCity> m_city;
    std::unique_ptr<store::Connection> m_explainer;

private slots:
    void initTestCase()
    {
        m_city = std::make_unique<OldCity>(m_database.location(), OldCitySize{5120, 2048, 30, 40, 40},
                                           std::bind_front(&QueryPlansTest::note, this));
        m_explainer = store::open(m_database.location(), store::IfMissing::Refuse).value();
        m_growing = growingTables();
        // So few rows are quicker to read whole, which says nothing of whether an index would serve.
        if (TestDatabase::isPostgres())
            m_explainer->script(
                "SET enable_seqscan = off; SET enable_mergejoin = off; SET enable_hashjoin = off");
    }

    void commandsAndBackgroundWorkReadNoPast()
    {
        QVERIFY(m_sent.size() > 50);
        checkPlans();
    }

    void startingReadsOnlyLiveRows()
    {
        m_city->restart();
        const auto plans = checkPlans();
        for (const auto* index :
             {"live_orders", "live_tickets", "one_open_offer", "live_visits", "live_print_jobs"})
            QVERIFY2(plans.contains(index), index);
    }

    void queuesAndPagesUseTheirIndexes()
    {
        for (const auto& query : m_city->hotQueries()) {
            m_city->must(query.request);
            const auto plans = checkPlans();
            QVERIFY2(plans.contains(query.index), qPrintable(query.name + (": " + plans.left(600))));
        }
    }

    void reportsReadOnlyTheirPeriod()
    {
        for (std::size_t kind = 0; kind < namesOf<ReportKind>().size(); ++kind)
            m_city->must(Request::of(Actor::dispatcher(), GetReport{static_cast<ReportKind>(kind)}));
        m_city->must(
            Request::of(Actor::dispatcher(), GetReport{ReportKind::Couriers, {"2026-03-31", "2026-03-31"}}));
        QVERIFY(checkPlans().contains("ended_shifts"));
    }

    void aScanOfThePastWouldBeNoticed()
    {
        const std::string sql = "SELECT o.total FROM orders o WHERE o.city_id = :city AND o.bonus > 0";
        const auto steps = planOf(sql, {std::int64_t{1}});
        bool noticed = false;
        for (qsizetype index = 0; index < steps.size(); ++index)
            noticed =
                noticed || readsThePast(QString::fromStdString(sql), steps[index], steps.value(index + 1));
        QVERIFY(noticed);
    }

    void theBulkArchiveIsWhatTheEngineWouldHaveFiled()
    {
        QVERIFY(m_city->engine().read([](store::Transaction& tx) {
            for (const auto sheet : {reports::Sheet::Orders, reports::Sheet::Offers, reports::Sheet::Pay})
                QVERIFY(reports::findMisfiled(tx, sheet).empty());
        }));
    }

    void cleanupTestCase()
    {
        m_explainer.reset();
        m_city.reset();
    }
};

TIFFIN_TEST(QueryPlansTest)

} // namespace tiffin::test

#include "query_plans_test.moc"
