//! The tables that a database has, by its own account.

use std::collections::BTreeMap;

use sqlx::query_as;

use crate::database::connection::Connection;
use crate::model::error::Result;

pub(crate) struct Column {
    pub name: String,
    /// The database's word for its type, in lower case.
    pub kind: String,
}

const SQLITE: &str = "
    SELECT tables.name, columns.name, lower(columns.type)
    FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND tables.name GLOB 'anygo_*' ORDER BY columns.cid";
const POSTGRES: &str = "
    SELECT relname::text, attname::text, format_type(atttypid, NULL)
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relkind = 'r' AND starts_with(relname::text, 'anygo_') AND pg_table_is_visible(pg_class.oid)
        AND attnum > 0 AND NOT attisdropped
    ORDER BY attnum";

impl Connection {
    /// The columns of each table whose name begins with `anygo_`.
    pub async fn tables(&mut self) -> Result<BTreeMap<String, Vec<Column>>> {
        let columns: Vec<(String, String, String)> = match self {
            Self::Sqlite(connection) => query_as(SQLITE).fetch_all(connection).await?,
            Self::Postgres(connection) => query_as(POSTGRES).fetch_all(connection).await?,
        };
        let mut tables = BTreeMap::<_, Vec<_>>::new();
        for (table, name, kind) in columns {
            tables.entry(table).or_default().push(Column { name, kind });
        }
        Ok(tables)
    }
}

/// A name from the catalog, fit to stand in a statement.
pub(crate) fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
