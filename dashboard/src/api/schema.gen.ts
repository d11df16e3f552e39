// Written by `npm run generate`.
export interface paths {
    "/api/v1/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create the owner with the one-time link, and sign in */
        post: operations["SessionController_setUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is calling */
        get: operations["SessionController_get"];
        put?: never;
        /** Sign in */
        post: operations["SessionController_signIn"];
        /** Sign out */
        delete: operations["SessionController_signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List API tokens */
        get: operations["TokensController_list"];
        put?: never;
        /** Create an API token, whose secret is shown only here */
        post: operations["TokensController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke an API token */
        delete: operations["TokensController_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List projects */
        get: operations["ProjectsController_list"];
        put?: never;
        /** Create a project with a production environment */
        post: operations["ProjectsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a project with its experiments, keys and events */
        delete: operations["ProjectsController_remove"];
        options?: never;
        head?: never;
        /** Change a project's name or time zone */
        patch: operations["ProjectsController_update"];
        trace?: never;
    };
    "/api/v1/projects/{project}/environments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add an environment */
        post: operations["ProjectsController_addEnvironment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List server and client keys */
        get: operations["KeysController_list"];
        put?: never;
        /** Create a key, whose secret is shown only here */
        post: operations["KeysController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a key */
        delete: operations["KeysController_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The newest 100 changes */
        get: operations["AuditController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/events/recent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the latest accepted and rejected events */
        get: operations["EventsController_recent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/events/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the names of track calls, most frequent first */
        get: operations["EventsController_names"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/catalog": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the datasets, their fields and what uses each */
        get: operations["CatalogController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/datasets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the definitions of datasets */
        get: operations["DatasetsController_list"];
        put?: never;
        /** Define a dataset, or add to one that is built in or imported */
        post: operations["DatasetsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/datasets/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Redefine a dataset */
        put: operations["DatasetsController_replace"];
        post?: never;
        /** Delete a definition that nothing uses */
        delete: operations["DatasetsController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List imported tables */
        get: operations["TablesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/tables/{table}/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a CSV, TSV, JSON Lines or Parquet file a table's rows */
        post: operations["TablesController_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/tables/{table}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a table that nothing uses */
        delete: operations["TablesController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the keys that an app can ask for, with the types of their values */
        get: operations["TypingsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/attributes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the declared attributes */
        get: operations["AttributesController_list"];
        /** Declare an attribute, or declare it anew */
        put: operations["AttributesController_declare"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/attributes/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take back an attribute's declaration */
        delete: operations["AttributesController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/vocabulary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the attributes, segments, decisions and experiments that a rule can name */
        get: operations["VocabularyController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/segments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List segments */
        get: operations["SegmentsController_list"];
        put?: never;
        /** Create a segment */
        post: operations["SegmentsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/segments/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a segment */
        get: operations["SegmentsController_get"];
        /** Redefine a segment, at once for everything that uses it */
        put: operations["SegmentsController_replace"];
        post?: never;
        /** Delete a segment that nothing uses */
        delete: operations["SegmentsController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/segments/{key}/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace an uploaded segment's list with the ids in a file */
        post: operations["MembersController_replace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/segments/{key}/ids": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Empty an uploaded segment's list */
        delete: operations["MembersController_empty"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/segments/{key}/ids/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Test whether an id is in the list */
        get: operations["MembersController_has"];
        /** Add an id to the list */
        put: operations["MembersController_add"];
        post?: never;
        /** Take an id out of the list */
        delete: operations["MembersController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List metrics */
        get: operations["MetricsController_list"];
        put?: never;
        /** Create a metric */
        post: operations["MetricsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/metrics/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Redefine a metric */
        put: operations["MetricsController_replace"];
        post?: never;
        /** Delete a metric that nothing uses */
        delete: operations["MetricsController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/metrics/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A metric's value over the units that were active of late */
        post: operations["MetricPreviewsController_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/metrics/fields": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The properties and context that the latest events of a name carry */
        get: operations["MetricPreviewsController_fields"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List experiments, newest first */
        get: operations["ExperimentsController_list"];
        put?: never;
        /** Create an experiment, as a draft unless it has a status */
        post: operations["ExperimentsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an experiment with its runs */
        get: operations["ExperimentsController_get"];
        put?: never;
        post?: never;
        /** Delete a draft */
        delete: operations["ExperimentsController_remove"];
        options?: never;
        head?: never;
        /** Edit an experiment; setting its status starts, pauses, resumes or stops it */
        patch: operations["ExperimentsController_update"];
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/restart": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin a new run with a new salt, with any changes */
        post: operations["ExperimentsController_restart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List decisions */
        get: operations["DecisionsController_list"];
        put?: never;
        /** Create a decision with its first draft, or publish it at once */
        post: operations["DecisionsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a decision with its live content and its drafts */
        get: operations["DecisionsController_get"];
        put?: never;
        post?: never;
        /** Delete a decision that nothing uses, with its history */
        delete: operations["DecisionsController_remove"];
        options?: never;
        head?: never;
        /** Edit a decision and publish it in one step */
        patch: operations["DecisionsController_change"];
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/switch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Switch a decision off or on */
        put: operations["DecisionsController_switch"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List up to 100 versions, newest first */
        get: operations["DecisionsController_versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/versions/{version}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a version, and how it differs from the one before */
        get: operations["DecisionsController_version"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/rollback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Publish an earlier version's content again */
        post: operations["DecisionsController_rollBack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/promote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Copy the live version to another environment, as a draft unless it is published */
        post: operations["DecisionsController_promote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/drafts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin a draft */
        post: operations["DraftsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/drafts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a draft, and how it differs from what is live now */
        get: operations["DraftsController_get"];
        put?: never;
        post?: never;
        /** Discard a draft */
        delete: operations["DraftsController_discard"];
        options?: never;
        head?: never;
        /** Edit a draft, which cancels its schedule */
        patch: operations["DraftsController_update"];
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/drafts/{id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Publish a draft, now or at a given time */
        post: operations["DraftsController_publish"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/drafts/{id}/schedule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Cancel a draft's scheduled publishing */
        delete: operations["DraftsController_unschedule"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Find all that is wrong or doubtful in a change, and run its examples */
        post: operations["WorkbenchController_check"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/try": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer one situation with a trace, logging nothing */
        post: operations["WorkbenchController_try"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/rule-files/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Turn a CSV table or json-rules-engine rules into a decision's content */
        post: operations["WorkbenchController_read"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/rule-files/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Write a table as CSV */
        post: operations["WorkbenchController_csv"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the hits by branch and the newest logged requests */
        get: operations["DecisionLogController_view"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/decisions/{key}/backtest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replay the logged requests, to see which answers a change would alter */
        post: operations["DecisionLogController_backtest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/calls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List up to 100 calls of audited decisions, newest first */
        get: operations["DecisionLogController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/calls/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Replay an audited call, with the values it read, sensitive ones too */
        get: operations["DecisionLogController_replay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create and update all that a file defines, in one transaction */
        post: operations["ManifestsController_apply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The configuration, in the form that apply takes */
        get: operations["ManifestsController_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Sign a preview link for each variant */
        get: operations["PreviewsController_links"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/dimensions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The attributes that a run's newest exposures carry, to break it down by */
        get: operations["BreakdownsController_dimensions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/breakdown": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A run's result for each value of an attribute at first exposure */
        get: operations["BreakdownsController_breakdown"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/days": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One metric's lift on each day since a unit's first exposure */
        get: operations["BreakdownsController_days"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/interactions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether one metric's effect depends on experiments that ran at the same time */
        get: operations["BreakdownsController_interactions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/results.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A run's result with a row for each comparison, and a breakdown if asked */
        get: operations["ExportsController_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/results.html": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A run's result as one page with no scripts, and a breakdown if asked */
        get: operations["ExportsController_html"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/units.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A run's units, each with its variant and its value of every metric */
        get: operations["ExportsController_units"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/workings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The SQL of a run's result, and the command that reproduces it from its units */
        get: operations["ExportsController_workings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/statistics/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The report on a finished experiment, from its totals alone. Nothing is stored. */
        post: operations["SummaryController_report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A run's result, up to date with every acknowledged event */
        get: operations["ResultsController_result"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A run's units and one goal's lift, as they built up over time */
        get: operations["ResultsController_timeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/arrivals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The exposures and goal events seen so far, to check a set-up */
        get: operations["ResultsController_arrived"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/planner": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Work out the units and days that an experiment needs. It changes nothing */
        post: operations["PlannerController_forecast"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The latest computed answer of every experiment that has started */
        get: operations["SteeringController_briefs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/work": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How far the computation of an experiment's results is */
        get: operations["SteeringController_work"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/ship": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop an experiment, give everyone one variant and freeze the result */
        post: operations["SteeringController_ship"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/acceleration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each roll-up's cost and saving */
        get: operations["AccelerationController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/acceleration/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Choose roll-ups from the query log now, and wait until they are built */
        post: operations["AccelerationController_plan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/queries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A pipeline's rows, up to date with every acknowledged event */
        post: operations["QueriesController_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/queries/explain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The route that a pipeline would take, why, and its SQL */
        post: operations["QueriesController_explain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/queries/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What is wrong with a pipeline, without reading any rows */
        post: operations["QueriesController_check"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/queries/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** All of a pipeline's rows */
        post: operations["QueriesController_export"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/queries/values": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A field's most frequent values, for a filter's list */
        post: operations["QueriesController_values"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/queries/running": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The queries that run or wait, oldest first */
        get: operations["QueriesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/queries/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Cancel a query */
        delete: operations["QueriesController_cancel"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/computed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List computed attributes */
        get: operations["AudiencesController_list"];
        put?: never;
        /** Define a computed attribute, which is then filled in the background */
        post: operations["AudiencesController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/computed/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Redefine a computed attribute */
        put: operations["AudiencesController_replace"];
        post?: never;
        /** Delete a computed attribute, and then its values */
        delete: operations["AudiencesController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/computed/{key}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Compute an attribute now, and wait for it */
        post: operations["AudiencesController_compute"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/segments/{key}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Run a segment's query now, and wait for it */
        post: operations["AudiencesController_fill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/boards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List boards */
        get: operations["BoardsController_list"];
        put?: never;
        /** Create a board */
        post: operations["BoardsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/boards/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A board */
        get: operations["BoardsController_get"];
        /** Replace a board's tiles and filters. The links to a tile that is left out are revoked */
        put: operations["BoardsController_replace"];
        post?: never;
        /** Delete a board with its links and subscriptions */
        delete: operations["BoardsController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/boards/{key}/tiles/{tile}/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A tile's rows, up to date with every acknowledged event */
        post: operations["TilesController_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/boards/{key}/tiles/{tile}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** All of a tile's rows */
        post: operations["TilesController_export"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/boards/{key}/filters/{filter}/values": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The most frequent values of a board's filter */
        post: operations["TilesController_values"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List links, without their secrets */
        get: operations["LinksController_list"];
        put?: never;
        /** Share a board, a tile or an experiment's results */
        post: operations["LinksController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/links/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a link, and every token signed for it */
        delete: operations["LinksController_revoke"];
        options?: never;
        head?: never;
        /** Change a link, from its next request on */
        patch: operations["LinksController_update"];
        trace?: never;
    };
    "/api/v1/shared": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the link whose token is the bearer shares */
        get: operations["SharedController_open"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/shared/tiles/{tile}/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A shared tile's rows, for the link's viewer */
        post: operations["SharedController_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/shared/tiles/{tile}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** All of a shared tile's rows, for the link's viewer */
        post: operations["SharedController_export"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/shared/filters/{filter}/values": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The values of a shared board's filter, for the link's viewer */
        post: operations["SharedController_values"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/boards/{key}/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a board's subscriptions, each with its latest delivery */
        get: operations["SubscriptionsController_list"];
        put?: never;
        /** E-mail a board on a schedule */
        post: operations["SubscriptionsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/boards/{key}/subscriptions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a subscription */
        put: operations["SubscriptionsController_replace"];
        post?: never;
        /** End a subscription */
        delete: operations["SubscriptionsController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/boards/{key}/subscriptions/{id}/send": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a delivery now, or try an unfinished one again */
        post: operations["SubscriptionsController_send"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/imports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See how far an import has come, after waiting up to half a second for its end */
        get: operations["ImportsController_watch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/profiles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count profiles, and list the attributes seen in them */
        get: operations["ProfilesController_summary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/profiles/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Merge a CSV, TSV, JSON Lines or Parquet file into the profiles */
        post: operations["ProfilesController_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/profiles/{unit}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a profile */
        get: operations["ProfilesController_get"];
        /** Replace a profile, creating it if need be */
        put: operations["ProfilesController_replace"];
        post?: never;
        /** Delete a profile, if there is one */
        delete: operations["ProfilesController_remove"];
        options?: never;
        head?: never;
        /** Set some attributes of a profile, creating it if need be */
        patch: operations["ProfilesController_merge"];
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Project: {
            key: string;
            name: string;
            timeZone: string;
            /** @description Its traffic is made up. */
            simulated: boolean;
            environments: string[];
        };
        AcceptedEvent: {
            /** @description Grows with each arrival. */
            position: number;
            /** Format: date-time */
            receivedAt: string;
            /**
             * Format: date-time
             * @description When it happened, after any correction of the sender's clock.
             */
            time: string;
            /**
             * Format: date-time
             * @description The time that the sender gave.
             */
            originalTime: string | null;
            /** @enum {string} */
            keyKind: "server" | "client";
            type: string;
            /** @description The name of a track call. */
            event: string | null;
            messageId: string | null;
            userId: string | null;
            anonymousId: string | null;
            properties: {
                [key: string]: unknown;
            } | null;
            context: {
                [key: string]: unknown;
            } | null;
            /** @description Other fields, such as `traits`, `groupId` and `previousId`. */
            extra: {
                [key: string]: unknown;
            } | null;
        };
        RejectedEvent: {
            /** Format: date-time */
            receivedAt: string;
            /** @enum {string} */
            keyKind: "server" | "client";
            reason: string;
            event: string | null;
            /** @description The start of the item as JSON. Null when a whole request was refused. */
            excerpt: string | null;
        };
        EventName: {
            name: string;
            count: number;
            /**
             * Format: date-time
             * @description When one last arrived.
             */
            lastSeenAt: string;
        };
        Catalog: {
            datasets: components["schemas"]["CatalogDataset"][];
        };
        CatalogDataset: {
            key: string;
            description: string;
            builtIn: boolean;
            /** @description Null if it is built in, or an imported table. */
            from: string | null;
            time: string | null;
            units: {
                [key: string]: string;
            };
            fields: components["schemas"]["CatalogField"][];
            /** @description What is wrong with its definition in this environment. */
            faults: string[];
            usedBy: {
                /** @description Such as `metric`, `experiment`, `board` or `dataset`. */
                kind: string;
                key: string;
            }[];
        };
        CatalogField: {
            /** @description As a formula writes it. */
            path: string;
            /**
             * @description Of a property, the type that it has mostly had of late.
             * @enum {string}
             */
            type: "boolean" | "number" | "text" | "time" | "date" | "any";
            /**
             * @description A `measure` is a named formula over many rows.
             * @enum {string}
             */
            role: "dimension" | "measure";
            description: string;
            formula?: string;
            /** @description The joined dataset that it belongs to. */
            joined?: string;
            usedBy: {
                /** @description Such as `metric`, `experiment`, `board` or `dataset`. */
                kind: string;
                key: string;
            }[];
        };
        ImportedTable: {
            key: string;
            rows: number;
            columns: {
                name: string;
                /** @enum {string} */
                type: "boolean" | "number" | "text" | "time" | "date" | "any";
                /** @description Whether no two rows share a value. */
                unique: boolean;
            }[];
            file: string;
            /** Format: date-time */
            importedAt: string;
        };
        Import: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "running" | "done" | "failed";
            /** @description From 0 to 1. */
            progress: number;
            outcome: {
                rows: number;
                /** @description The distinct ids among the rows. */
                ids: number;
                /** @description Rows that were not stored. The notes say why. */
                skipped: number;
                idColumn: string | null;
                columns: {
                    name: string;
                    type: string;
                }[];
                notes: string[];
            } | null;
            failure: {
                code: string;
                detail: string;
            } | null;
        };
        Vocabulary: {
            attributes: {
                key: string;
                /** @enum {string} */
                type: "boolean" | "number" | "text" | "list" | "object";
                /** @enum {string} */
                source: "declared" | "observed";
            }[];
            segments: string[];
            decisions: {
                key: string;
                /** @enum {string} */
                type: "boolean" | "number" | "text" | "json";
            }[];
            experiments: {
                key: string;
                /** @enum {string} */
                type: "boolean" | "number" | "text" | "json";
            }[];
            timeZone: string;
        };
        Segment: {
            key: string;
            /** @default null */
            description: string | null;
            /**
             * @description The context attribute whose id is looked up in the list or has the profile.
             * @default userId
             */
            unit: string;
            /**
             * @description A condition, such as `country == "DE"`.
             * @default null
             */
            rule: string | null;
            /**
             * @description Its members are an uploaded list of ids, and it has no rule.
             * @default false
             */
            uploaded: boolean;
            /** @description Its members are the ids that this pipeline gives in a column named as the unit. */
            query?: string;
            /** @description How often the query is run again. Left out, its members stay as they first were. */
            everyMinutes?: number;
            version: number;
            /** @description The number of ids that were uploaded or that its query gave. */
            size: number | null;
            /** @description Its query's last run. Null until the first. */
            filling?: components["schemas"]["Filling"] | null;
            usedBy: components["schemas"]["Reference"][];
        };
        Filling: {
            /**
             * Format: date-time
             * @description When the query whose rows are in use began.
             */
            at: string | null;
            /** @description How many ids it gave. */
            units: number;
            /** Format: date-time */
            triedAt: string;
            /** @description Why the last try failed. The rows before it stay in use. */
            failure: string | null;
        };
        Reference: {
            /** @enum {string} */
            kind: "segment" | "decision" | "experiment";
            key: string;
        };
        Experiment: {
            id: number;
            key: string;
            name: string | null;
            hypothesis: string | null;
            /** @enum {string} */
            status: "draft" | "running" | "paused" | "stopped";
            /** @description Whether client keys may ask for it. */
            public: boolean;
            /** @description The context attribute that holds the id of the unit. */
            unit: string;
            /** @description A condition. Units for which it does not hold get the control. */
            audience: string | null;
            salt: string;
            /** @description The percentage of units that are enrolled. */
            traffic: number;
            variants: {
                key: string;
                weight: number;
                /** @description Any JSON. By default, the key. */
                value: unknown;
            }[];
            control: string;
            /** @description The variant that everyone gets once it is stopped. */
            chosen: string | null;
            /** @description Test users, who get a given variant and log no exposure. */
            forced: {
                unit: string;
                variant: string;
            }[];
            /** @description The keys of metrics. */
            goals: string[];
            plan: {
                /** @description The planned number of units, over all variants. */
                units?: number;
                /** @description The planned end. A day alone means its start in UTC. */
                date?: string;
            } | null;
            /** @description Metrics that must not be harmed. */
            guardrails: {
                metric: string;
                /** @description The harm that is tolerated, in percent of the control. */
                margin: number | null;
            }[];
            /** @description Metrics that are shown, and decide nothing. */
            exploratory: string[];
            /** @description Whether results are adjusted for each unit's history. */
            varianceReduction: boolean;
            /** @description The context attributes that exposures carry, for breakdowns. */
            dimensions: string[];
            /** @description Whether it pauses itself when a guardrail is harmed. */
            pauseOnHarm: boolean;
            /** @description Scheduled changes of traffic, earliest first. A change of traffic without it empties it. */
            ramp: {
                /** Format: date-time */
                at: string;
                /** @description The percentage of units that are enrolled. */
                traffic: number;
            }[];
            /** @description Moves the weights towards the variant that leads on the first goal. */
            bandit: {
                /** @description The least share of a variant, in percent. By default, a fifth of an even share. */
                floor?: number;
                /** @description The time between updates. By default, 24. */
                hours?: number;
            } | null;
            /** @description Whether a unit keeps the variant that it was first exposed to. */
            sticky: boolean;
            /** @description Experiments in one layer share no unit. */
            layer: string | null;
            /** @description Whether it is a holdout, whose control is kept out of other experiments. */
            holdout: boolean;
            /** @description The holdouts whose held-out units stay out of it. */
            heldOutBy: string[];
            /** @description Randomises blocks of time instead of units. */
            switchback: {
                /** @description How long everyone keeps one variant. */
                blockMinutes: number;
                /** @description Events this early in a block are left out. */
                washoutMinutes: number;
                /** @description The attribute that names a region, if regions switch separately. */
                region: string | null;
            } | null;
            /** @description Goes up with every change. */
            version: number;
            /** @description Oldest first. A draft has none. */
            runs: {
                /** @description Counts from 1. */
                number: number;
                salt: string;
                unit: string;
                variants: string[];
                control: string;
                /** @description Whether its assignments are stored. */
                sticky?: boolean;
                layer?: string;
                holdout?: boolean;
                heldOutBy?: string[];
                switchback?: {
                    /** @description How long everyone keeps one variant. */
                    blockMinutes: number;
                    /** @description Events this early in a block are left out. */
                    washoutMinutes: number;
                    /** @description The attribute that names a region, if regions switch separately. */
                    region: string | null;
                };
                /** @description Every slot ever opened, whether or not it is open now. In a sticky run each replaces the one before. */
                allocations: {
                    /** @description Counts from 1 within the run. */
                    id: number;
                    from: number;
                    to: number;
                    weights: number[];
                    /** Format: date-time */
                    openedAt: string;
                }[];
                /** @description The layer's slots that stand for its own, in the order in which it took them. */
                layerSlots?: {
                    from: number;
                    to: number;
                }[];
                /** @description The plan when the run started. */
                plan: {
                    /** @description The planned number of units, over all variants. */
                    units?: number;
                    /** @description The planned end. A day alone means its start in UTC. */
                    date?: string;
                } | null;
                /** @description Changing the plan during a run forfeits its final look. */
                planChanged: boolean;
                /** Format: date-time */
                startedAt: string;
                /** @description The pauses that were resumed. */
                pauses: {
                    /** Format: date-time */
                    from: string;
                    /** Format: date-time */
                    to: string;
                }[];
                /**
                 * Format: date-time
                 * @description When it stopped, was restarted, or entered the current pause.
                 */
                endedAt: string | null;
                /** @description The steps of its ramp that were taken. */
                ramped?: {
                    /** @description The time of the step. */
                    at: string;
                    from: number;
                    to: number;
                    /** @description Why the traffic stayed as it was. */
                    refusal?: string;
                }[];
                /** @description Each time that it paused itself, and why. */
                harms?: {
                    /** Format: date-time */
                    at: string;
                    breaches: {
                        metric: string;
                        variant: string;
                    }[];
                    reason: string;
                }[];
            }[];
        };
        ListedDecision: {
            name: string | null;
            /** @enum {string|null} */
            type: "boolean" | "number" | "text" | "json" | null;
            /** @enum {string} */
            form: "rules" | "table";
            public: boolean;
            audited: boolean;
            /** Format: date-time */
            publishedAt: string | null;
            key: string;
            enabled: boolean;
            /** @description 0 until it is published. */
            version: number;
        };
        Decision: {
            name: string | null;
            /** @enum {string|null} */
            type: "boolean" | "number" | "text" | "json" | null;
            /** @enum {string} */
            form: "rules" | "table";
            public: boolean;
            audited: boolean;
            /** Format: date-time */
            publishedAt: string | null;
            key: string;
            enabled: boolean;
            /** @description 0 until it is published. */
            version: number;
            live: components["schemas"]["DecisionContent"] | null;
            drafts: {
                id: number;
                /** @description The version that it began from. */
                base: number;
                revision: number;
                /** Format: date-time */
                publishAt: string | null;
                /** @description Why its scheduled publishing was refused. */
                failure: string | null;
                note: string | null;
                author: string;
                /** Format: date-time */
                at: string;
            }[];
            usedBy: components["schemas"]["Reference"][];
        };
        DecisionContent: {
            name: string | null;
            description: string | null;
            /**
             * @description By default, the type of its results.
             * @enum {string|null}
             */
            type: "boolean" | "number" | "text" | "json" | null;
            /** @description Whether client keys may ask for it. */
            public: boolean;
            /** @description The context attribute whose id `rollout` hashes and whose profile is read. */
            unit: string;
            /** @description For `rollout`. By default, the key. */
            salt: string | null;
            rules: string | null;
            /** @description Instead of `rules`. */
            table: {
                /** @enum {string} */
                hit: "first" | "unique" | "collect";
                /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                inputs: string[];
                /** @description One output is the value itself; several are the fields of an object. */
                outputs: string[];
                rows: {
                    when: string[];
                    then: string[];
                    note?: string;
                }[];
                /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                otherwise: string[];
            } | null;
            /** @description Attributes without which the answer is an error. */
            required: string[];
            /** @description In seconds. An older profile, or none, is an error. */
            maxProfileAge: number | null;
            /** @description Store every call before answering it. */
            audited: boolean;
            /** @description Served while it is switched off. By default, the caller's fallback. */
            offValue: unknown;
            /** @description They must pass before it is published. */
            examples: {
                /** @default {} */
                context: {
                    [key: string]: unknown;
                };
                profile?: {
                    [key: string]: unknown;
                };
                /** Format: date-time */
                now?: string;
                /** @description Whether the unit is in these segments. */
                segments?: {
                    [key: string]: boolean;
                };
                /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                experiments?: {
                    [key: string]: string | null;
                };
                name?: string;
                expect: unknown;
            }[];
        };
        ListedVersion: {
            version: number;
            /** @description What it changed. */
            fields: string[];
            note: string | null;
            author: string;
            /** Format: date-time */
            at: string;
        };
        Version: {
            version: number;
            /** @description What it changed. */
            fields: string[];
            note: string | null;
            author: string;
            /** Format: date-time */
            at: string;
            content: components["schemas"]["DecisionContent"];
            differences: components["schemas"]["Difference"][];
        };
        Difference: {
            field: string;
            stretches: {
                /**
                 * @description `skipped` stands for more lines that are the same.
                 * @enum {string}
                 */
                kind: "same" | "added" | "removed" | "skipped";
                lines: string[];
            }[];
        };
        Draft: {
            id: number;
            /** @description The version that it began from. */
            base: number;
            revision: number;
            /** Format: date-time */
            publishAt: string | null;
            /** @description Why its scheduled publishing was refused. */
            failure: string | null;
            note: string | null;
            author: string;
            /** Format: date-time */
            at: string;
            /** @description What publishing it would make live: its changes on top of the live version. */
            content: components["schemas"]["DecisionContent"];
            /** @description The live version. */
            live: number;
            /** @description Against the live version. */
            differences: components["schemas"]["Difference"][];
            /** @description Later versions that changed the same fields differently. */
            conflicts: components["schemas"]["ListedVersion"][];
        };
        Check: {
            /**
             * @description Null when the rules do not compile.
             * @enum {string|null}
             */
            type: "boolean" | "number" | "text" | "json" | null;
            diagnostics: {
                /** @enum {string} */
                severity: "error" | "warning";
                /** @description Stable, such as `type-mismatch`. */
                code: string;
                /** @description What is wrong and what to do. */
                message: string;
                /** @description An offset into the text, in UTF-16 code units. */
                from: number;
                to: number;
                /** @description Counted from 1, as is the column. */
                line: number;
                column: number;
                /** @description Text that mends it, put between `from` and `to`. */
                replacement?: string;
                cell?: {
                    /** @enum {string} */
                    part: "inputs" | "outputs" | "when" | "then" | "otherwise";
                    /** @description Counted from 0, as is the column. */
                    row?: number;
                    column: number;
                };
            }[];
            findings: {
                /** @enum {string} */
                kind: "overlap" | "unreachable" | "gap";
                /** @description Counted from 0: the two that overlap, or the unreachable one and then those that cover it. */
                branches: number[];
                message: string;
                example: {
                    context: {
                        [key: string]: unknown;
                    };
                    profile?: {
                        [key: string]: unknown;
                    };
                } | null;
            }[];
            /** @description Whether every row or branch could be checked for overlaps and gaps. */
            complete: boolean;
            examples: {
                passed: boolean;
                /** @description What the rules answer: null for an error. */
                value: unknown;
                code?: string;
            }[];
            /** @description What forbids publishing it. */
            faults: {
                path: string;
                message: string;
            }[];
            warnings: {
                path: string;
                message: string;
            }[];
        };
        Explanation: {
            answer: components["schemas"]["Answer"];
            /** @description Those that matched, counted from 0. */
            branches: number[];
            /** @description As `/v1/decide` gives it. */
            trace: unknown;
            /** @description The trace in words. */
            lines: string[];
        };
        Answer: {
            value: unknown;
            variant: string | null;
            /** @enum {string} */
            reason: "SPLIT" | "TARGETING_MATCH" | "DEFAULT" | "STATIC" | "DISABLED" | "ERROR";
            code?: string;
            version: number | null;
        };
        DecisionLog: {
            version: number;
            /** @description Every call that the server answered with this version, sampled or not. */
            calls: number;
            /** @description Those that were hit. */
            branches: {
                /** @description Counted from 0. */
                branch: number;
                hits: number;
            }[];
            /** @description Calls that no branch matched. */
            defaults: number;
            errors: number;
            /** @description The newest, of any version. */
            samples: {
                /** @enum {string} */
                reason: "SPLIT" | "TARGETING_MATCH" | "DEFAULT" | "STATIC" | "DISABLED" | "ERROR";
                code?: string;
                /** Format: date-time */
                at: string;
                version: number;
                /** @description Left out for an error, and where an input is masked. */
                value?: unknown;
                branches: number[];
                /** @description The attributes that the rules could read. */
                inputs: components["schemas"]["InputValue"][];
            }[];
        };
        InputValue: {
            attribute: string;
            /** @description Null if missing. */
            value: unknown;
            masked: boolean;
        };
        Backtest: {
            summary: string;
            /**
             * Format: date-time
             * @description The time of the oldest request that was replayed.
             */
            since: string | null;
            /** @description Logged requests, each of which may stand for several. */
            replayed: number;
            /** @description Estimated, where the log is a sample. */
            requests: number;
            /** @description Estimated, where the log is a sample. */
            changed: number;
            /** @description Requests whose answer depends on something that the log lacks. */
            undetermined: number;
            lacking: {
                attribute: string;
                masked: boolean;
                /** @description Estimated, where the log is a sample. */
                requests: number;
            }[];
            /** @description The most frequent ones. */
            changes: {
                from: components["schemas"]["BacktestResult"];
                to: components["schemas"]["BacktestResult"];
                /** @description Estimated, where the log is a sample. */
                requests: number;
                samples: {
                    /** Format: date-time */
                    at: string;
                    /** @description The attributes that the rules could read. */
                    inputs: components["schemas"]["InputValue"][];
                }[];
            }[];
        };
        BacktestResult: {
            value: unknown;
            /** @description The code, if the answer is an error. */
            error: string | null;
        };
        ListedCall: {
            id: string;
            decision: string;
            /** Format: date-time */
            at: string;
            unit: string | null;
            answer: components["schemas"]["Answer"];
        };
        ReplayedCall: {
            id: string;
            decision: string;
            /** Format: date-time */
            at: string;
            unit: string | null;
            answer: components["schemas"]["Answer"];
            /** @description The attributes that the rules could read. */
            inputs: components["schemas"]["InputValue"][];
            profiles: {
                unit: string;
                /**
                 * Format: date-time
                 * @description Null if there was none.
                 */
                updatedAt: string | null;
            }[];
            replay: components["schemas"]["Explanation"];
            /** @description Whether the replay gives the value that was served. */
            reproduced: boolean;
        };
        PreviewLinks: {
            /** Format: date-time */
            expiresAt: string;
            /** @description Each goes in the query parameter `liftgate-preview`. Empty if no public answer comes from the experiment. */
            tokens: {
                variant: string;
                token: string;
            }[];
        };
        ComputedAttribute: {
            /** @description Rules read it as `profile.KEY`. */
            key: string;
            /** @default null */
            description: string | null;
            /**
             * @description Whose profiles get it.
             * @default userId
             */
            unit: string;
            /** @description A pipeline with two columns: the ids, named as the unit, and the value. It sees only events that came with a server key. */
            query: string;
            /**
             * @description How often it is computed.
             * @default 15
             */
            everyMinutes: number;
            /** @description Null until its first try. */
            filling: components["schemas"]["Filling"] | null;
        };
        Board: {
            key: string;
            name: string;
            description?: string;
            /**
             * @description Lets a reader choose the period of every tile, also through a link.
             * @default false
             */
            rangeFilter: boolean;
            /** @default [] */
            filters: {
                key: string;
                label: string;
                dataset: string;
                /** @description As a formula writes it, such as `properties.country`. */
                field: string;
            }[];
            /**
             * @description They fill the grid in this order.
             * @default []
             */
            tiles: {
                key: string;
                title: string;
                pipeline: string;
                /**
                 * @default {
                 *       "kind": "table"
                 *     }
                 */
                chart: {
                    /** @enum {string} */
                    kind: "table" | "pivot" | "line" | "bar" | "funnel" | "cohort" | "histogram" | "number";
                    /** @description How many of the last dimensions a pivot lays across. */
                    across?: number;
                };
                /**
                 * @description In twelfths of the board's width.
                 * @default 6
                 */
                width: number;
                /**
                 * @description In rows of the grid.
                 * @default 4
                 */
                height: number;
            }[];
            version: number;
        };
        Link: {
            id: string;
            /** @description Whom or what it is for. Its viewers never see this. */
            name: string;
            viewer: {
                /**
                 * @description What row filters read as `viewer.NAME`.
                 * @default {}
                 */
                attributes: {
                    [key: string]: (string | number | boolean) | (string | number | boolean)[];
                };
                /**
                 * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                 * @default []
                 */
                filters: {
                    dataset: string;
                    condition: string;
                }[];
                /** @default [] */
                masked: {
                    dataset: string;
                    field: string;
                }[];
            } | null;
            /**
             * Format: date-time
             * @default null
             */
            expiresAt: string | null;
            target: {
                /** @enum {string} */
                kind: "board";
                board: string;
            } | {
                /** @enum {string} */
                kind: "tile";
                board: string;
                tile: string;
            } | {
                /** @enum {string} */
                kind: "experiment";
                experiment: string;
            };
            /**
             * @description It has no secret, and opens only with a token that your backend has signed.
             * @default false
             */
            signed: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        Subscription: {
            id: string;
            /** @description Each gets an e-mail of their own. */
            recipients: string[];
            schedule: {
                /** @enum {string} */
                every: "day";
                /**
                 * @description In the project's time zone.
                 * @default 08:00
                 */
                at: string;
            } | {
                /** @enum {string} */
                every: "week";
                /**
                 * @description 1 is Monday.
                 * @default 1
                 */
                on: number;
                /**
                 * @description In the project's time zone.
                 * @default 08:00
                 */
                at: string;
            } | {
                /** @enum {string} */
                every: "month";
                /**
                 * @description In a shorter month, its last day.
                 * @default 1
                 */
                on: number;
                /**
                 * @description In the project's time zone.
                 * @default 08:00
                 */
                at: string;
            };
            viewer: {
                /**
                 * @description What row filters read as `viewer.NAME`.
                 * @default {}
                 */
                attributes: {
                    [key: string]: (string | number | boolean) | (string | number | boolean)[];
                };
                /**
                 * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                 * @default []
                 */
                filters: {
                    dataset: string;
                    condition: string;
                }[];
                /** @default [] */
                masked: {
                    dataset: string;
                    field: string;
                }[];
            } | null;
            /**
             * Format: date-time
             * @description The next try, or else the next delivery.
             */
            dueAt: string;
            /** @description The latest. */
            delivery: {
                /** Format: date-time */
                startedAt: string;
                tries: number;
                /** @description The recipients whose e-mail the mail server has taken. */
                sent: string[];
                /** @description Those for whom there will be another try. */
                waiting: string[];
                /** @description Those for whom there will not. */
                failed: string[];
                problems: string[];
            } | null;
        };
        Profiles: {
            units: {
                unit: string;
                count: number;
            }[];
            attributes: {
                path: string;
                /** @enum {string} */
                type: "boolean" | "number" | "text" | "list" | "object";
            }[];
        };
        Profile: {
            unit: string;
            id: string;
            attributes: {
                [key: string]: unknown;
            };
            /** Format: date-time */
            updatedAt: string;
        };
        Problem: {
            title: string;
            status: number;
            /** @description Stable, for programs. */
            code: string;
            /** @description What is wrong and what to do, for people. */
            detail: string;
            faults?: {
                path: string;
                message: string;
            }[];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    SessionController_setUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                    name: string;
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SessionController_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        hasOwner: boolean;
                        /** @description Null when not signed in. */
                        actor: {
                            name: string;
                            role: string;
                        } | null;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SessionController_signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SessionController_signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TokensController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name: string;
                        /** @description The first characters of the secret. */
                        hint: string;
                        /** Format: date-time */
                        createdAt: string;
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TokensController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name: string;
                        /** @description The first characters of the secret. */
                        hint: string;
                        /** Format: date-time */
                        createdAt: string;
                        token: string;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TokensController_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    timeZone?: string;
                    key: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    timeZone?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_addEnvironment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KeysController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name: string;
                        /** @description The first characters of the secret. */
                        hint: string;
                        /** Format: date-time */
                        createdAt: string;
                        /** @enum {string} */
                        kind: "server" | "client";
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KeysController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    kind: "server" | "client";
                    name?: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name: string;
                        /** @description The first characters of the secret. */
                        hint: string;
                        /** Format: date-time */
                        createdAt: string;
                        /** @enum {string} */
                        kind: "server" | "client";
                        key: string;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KeysController_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AuditController_list: {
        parameters: {
            query?: {
                project?: string;
                /** @description Only entries with a lower id. */
                before?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        /** Format: date-time */
                        at: string;
                        actor: string;
                        action: string;
                        subject: string;
                        project: string | null;
                        environment: string | null;
                        before: unknown;
                        after: unknown;
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    EventsController_recent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Newest first. */
                        accepted: components["schemas"]["AcceptedEvent"][];
                        /** @description Newest first, since the server started. */
                        rejected: components["schemas"]["RejectedEvent"][];
                        /** @description Ids such as "undefined" in the events of the last day, most frequent first. They name nobody. */
                        placeholders: {
                            id: string;
                            count: number;
                            /** Format: date-time */
                            lastSeenAt: string;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    EventsController_names: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventName"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CatalogController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Catalog"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DatasetsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                        description?: string;
                        /** @description The dataset that it is made from. Left out, it adds to the built-in one or table of its key. */
                        from?: string;
                        /** @description Which rows it has, such as `event == "Order Completed"`. */
                        filter?: string;
                        /** @description The field that says when a row happened. */
                        time?: string;
                        /** @description The field that holds each kind of unit's id, such as `userId: customer_id`. */
                        units?: {
                            [key: string]: string;
                        };
                        /**
                         * @description Computed for each row, such as `properties.price * properties.quantity`.
                         * @default []
                         */
                        dimensions: {
                            key: string;
                            formula: string;
                            description?: string;
                        }[];
                        /**
                         * @description Computed over rows, such as `sum(amount) / distinct(userId)`.
                         * @default []
                         */
                        measures: {
                            key: string;
                            formula: string;
                            description?: string;
                        }[];
                        /** @default [] */
                        joins: {
                            dataset: string;
                            /** @description What its fields start with here. By default, the dataset's key. */
                            as?: string;
                            /** @description In this dataset, such as `customer_id`. */
                            field: string;
                            /** @description In the joined dataset, such as `id`. */
                            matches: string;
                        }[];
                        /** @description Which rows a viewer sees, such as `region == viewer.region`. */
                        rowFilter?: string;
                        /**
                         * @description The fields that read as empty for a viewer.
                         * @default []
                         */
                        masked: string[];
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DatasetsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                    description?: string;
                    /** @description The dataset that it is made from. Left out, it adds to the built-in one or table of its key. */
                    from?: string;
                    /** @description Which rows it has, such as `event == "Order Completed"`. */
                    filter?: string;
                    /** @description The field that says when a row happened. */
                    time?: string;
                    /** @description The field that holds each kind of unit's id, such as `userId: customer_id`. */
                    units?: {
                        [key: string]: string;
                    };
                    /**
                     * @description Computed for each row, such as `properties.price * properties.quantity`.
                     * @default []
                     */
                    dimensions?: {
                        key: string;
                        formula: string;
                        description?: string;
                    }[];
                    /**
                     * @description Computed over rows, such as `sum(amount) / distinct(userId)`.
                     * @default []
                     */
                    measures?: {
                        key: string;
                        formula: string;
                        description?: string;
                    }[];
                    /** @default [] */
                    joins?: {
                        dataset: string;
                        /** @description What its fields start with here. By default, the dataset's key. */
                        as?: string;
                        /** @description In this dataset, such as `customer_id`. */
                        field: string;
                        /** @description In the joined dataset, such as `id`. */
                        matches: string;
                    }[];
                    /** @description Which rows a viewer sees, such as `region == viewer.region`. */
                    rowFilter?: string;
                    /**
                     * @description The fields that read as empty for a viewer.
                     * @default []
                     */
                    masked?: string[];
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                        description?: string;
                        /** @description The dataset that it is made from. Left out, it adds to the built-in one or table of its key. */
                        from?: string;
                        /** @description Which rows it has, such as `event == "Order Completed"`. */
                        filter?: string;
                        /** @description The field that says when a row happened. */
                        time?: string;
                        /** @description The field that holds each kind of unit's id, such as `userId: customer_id`. */
                        units?: {
                            [key: string]: string;
                        };
                        /**
                         * @description Computed for each row, such as `properties.price * properties.quantity`.
                         * @default []
                         */
                        dimensions: {
                            key: string;
                            formula: string;
                            description?: string;
                        }[];
                        /**
                         * @description Computed over rows, such as `sum(amount) / distinct(userId)`.
                         * @default []
                         */
                        measures: {
                            key: string;
                            formula: string;
                            description?: string;
                        }[];
                        /** @default [] */
                        joins: {
                            dataset: string;
                            /** @description What its fields start with here. By default, the dataset's key. */
                            as?: string;
                            /** @description In this dataset, such as `customer_id`. */
                            field: string;
                            /** @description In the joined dataset, such as `id`. */
                            matches: string;
                        }[];
                        /** @description Which rows a viewer sees, such as `region == viewer.region`. */
                        rowFilter?: string;
                        /**
                         * @description The fields that read as empty for a viewer.
                         * @default []
                         */
                        masked: string[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DatasetsController_replace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                    description?: string;
                    /** @description The dataset that it is made from. Left out, it adds to the built-in one or table of its key. */
                    from?: string;
                    /** @description Which rows it has, such as `event == "Order Completed"`. */
                    filter?: string;
                    /** @description The field that says when a row happened. */
                    time?: string;
                    /** @description The field that holds each kind of unit's id, such as `userId: customer_id`. */
                    units?: {
                        [key: string]: string;
                    };
                    /**
                     * @description Computed for each row, such as `properties.price * properties.quantity`.
                     * @default []
                     */
                    dimensions?: {
                        key: string;
                        formula: string;
                        description?: string;
                    }[];
                    /**
                     * @description Computed over rows, such as `sum(amount) / distinct(userId)`.
                     * @default []
                     */
                    measures?: {
                        key: string;
                        formula: string;
                        description?: string;
                    }[];
                    /** @default [] */
                    joins?: {
                        dataset: string;
                        /** @description What its fields start with here. By default, the dataset's key. */
                        as?: string;
                        /** @description In this dataset, such as `customer_id`. */
                        field: string;
                        /** @description In the joined dataset, such as `id`. */
                        matches: string;
                    }[];
                    /** @description Which rows a viewer sees, such as `region == viewer.region`. */
                    rowFilter?: string;
                    /**
                     * @description The fields that read as empty for a viewer.
                     * @default []
                     */
                    masked?: string[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                        description?: string;
                        /** @description The dataset that it is made from. Left out, it adds to the built-in one or table of its key. */
                        from?: string;
                        /** @description Which rows it has, such as `event == "Order Completed"`. */
                        filter?: string;
                        /** @description The field that says when a row happened. */
                        time?: string;
                        /** @description The field that holds each kind of unit's id, such as `userId: customer_id`. */
                        units?: {
                            [key: string]: string;
                        };
                        /**
                         * @description Computed for each row, such as `properties.price * properties.quantity`.
                         * @default []
                         */
                        dimensions: {
                            key: string;
                            formula: string;
                            description?: string;
                        }[];
                        /**
                         * @description Computed over rows, such as `sum(amount) / distinct(userId)`.
                         * @default []
                         */
                        measures: {
                            key: string;
                            formula: string;
                            description?: string;
                        }[];
                        /** @default [] */
                        joins: {
                            dataset: string;
                            /** @description What its fields start with here. By default, the dataset's key. */
                            as?: string;
                            /** @description In this dataset, such as `customer_id`. */
                            field: string;
                            /** @description In the joined dataset, such as `id`. */
                            matches: string;
                        }[];
                        /** @description Which rows a viewer sees, such as `region == viewer.region`. */
                        rowFilter?: string;
                        /**
                         * @description The fields that read as empty for a viewer.
                         * @default []
                         */
                        masked: string[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DatasetsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TablesController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportedTable"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TablesController_import: {
        parameters: {
            query?: {
                /** @description The file's name, for messages and the audit log. */
                name?: string;
                /** @description Of a text file that is not UTF-8, such as `windows-1252`. */
                encoding?: string;
                /** @description Columns to keep as text, whatever they look like. */
                text?: string[];
                /** @description Settles numbers such as 1,234. */
                decimal?: "point" | "comma";
                /** @description Add the rows to the table's own, by column name. */
                append?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                table: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Import"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TablesController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                table: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TypingsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                        /** @description In TypeScript. */
                        type: string;
                        public: boolean;
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AttributesController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                        /** @enum {string} */
                        type: "boolean" | "number" | "text" | "list" | "object";
                        /**
                         * @description Masked in the decision log, and never carried by an exposure.
                         * @default false
                         */
                        sensitive: boolean;
                        /** @description For an attribute that is an experiment's unit: where its id is in an event. */
                        inEvents?: string;
                        /** @default null */
                        description: string | null;
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AttributesController_declare: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                    /** @enum {string} */
                    type: "boolean" | "number" | "text" | "list" | "object";
                    /**
                     * @description Masked in the decision log, and never carried by an exposure.
                     * @default false
                     */
                    sensitive?: boolean;
                    /** @description For an attribute that is an experiment's unit: where its id is in an event. */
                    inEvents?: string;
                    /** @default null */
                    description?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                        /** @enum {string} */
                        type: "boolean" | "number" | "text" | "list" | "object";
                        /**
                         * @description Masked in the decision log, and never carried by an exposure.
                         * @default false
                         */
                        sensitive: boolean;
                        /** @description For an attribute that is an experiment's unit: where its id is in an event. */
                        inEvents?: string;
                        /** @default null */
                        description: string | null;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AttributesController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    VocabularyController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Vocabulary"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SegmentsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Segment"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SegmentsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                    /** @default null */
                    description?: string | null;
                    /**
                     * @description The context attribute whose id is looked up in the list or has the profile.
                     * @default userId
                     */
                    unit?: string;
                    /**
                     * @description A condition, such as `country == "DE"`.
                     * @default null
                     */
                    rule?: string | null;
                    /**
                     * @description Its members are an uploaded list of ids, and it has no rule.
                     * @default false
                     */
                    uploaded?: boolean;
                    /** @description Its members are the ids that this pipeline gives in a column named as the unit. */
                    query?: string;
                    /** @description How often the query is run again. Left out, its members stay as they first were. */
                    everyMinutes?: number;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Segment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SegmentsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Segment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SegmentsController_replace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default null */
                    description?: string | null;
                    /**
                     * @description The context attribute whose id is looked up in the list or has the profile.
                     * @default userId
                     */
                    unit?: string;
                    /**
                     * @description A condition, such as `country == "DE"`.
                     * @default null
                     */
                    rule?: string | null;
                    /**
                     * @description Its members are an uploaded list of ids, and it has no rule.
                     * @default false
                     */
                    uploaded?: boolean;
                    /** @description Its members are the ids that this pipeline gives in a column named as the unit. */
                    query?: string;
                    /** @description How often the query is run again. Left out, its members stay as they first were. */
                    everyMinutes?: number;
                    /** @description The version that was edited. The change is refused if there is a newer one. */
                    version?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Segment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SegmentsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_replace: {
        parameters: {
            query?: {
                /** @description The file's name, for messages and the audit log. */
                name?: string;
                /** @description The column of ids. By default the one named as the unit, or `id`. */
                id?: string;
                /** @description Of a text file that is not UTF-8, such as `windows-1252`. */
                encoding?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Import"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_empty: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_has: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        member: boolean;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_add: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": ({
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "conversion";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "count";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                        cap?: number;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "sum";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                        cap?: number;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "mean";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "ratio";
                        /** @description The sum of `value`, or without it the number of events. */
                        numerator: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value?: string;
                            /**
                             * @description Counts the people who had the event, where the unit is a cluster or a block.
                             * @enum {string}
                             */
                            distinct?: "userId" | "anonymousId";
                        };
                        /** @description The sum of `value`, or without it the number of events. */
                        denominator: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value?: string;
                            /**
                             * @description Counts the people who had the event, where the unit is a cluster or a block.
                             * @enum {string}
                             */
                            distinct?: "userId" | "anonymousId";
                        };
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        after: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "retention";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "quantile";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        percentile: number;
                        /**
                         * @description Of the events' values, or of each unit's total, which is 0 without events.
                         * @default event
                         * @enum {string}
                         */
                        per: "event" | "unit";
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "funnel";
                        steps: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                        }[];
                    })[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "conversion";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "count";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                    /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                    cap?: number;
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "sum";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                    /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                    value: string;
                    /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                    cap?: number;
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "mean";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                    /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                    value: string;
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "ratio";
                    /** @description The sum of `value`, or without it the number of events. */
                    numerator: {
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value?: string;
                        /**
                         * @description Counts the people who had the event, where the unit is a cluster or a block.
                         * @enum {string}
                         */
                        distinct?: "userId" | "anonymousId";
                    };
                    /** @description The sum of `value`, or without it the number of events. */
                    denominator: {
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value?: string;
                        /**
                         * @description Counts the people who had the event, where the unit is a cluster or a block.
                         * @enum {string}
                         */
                        distinct?: "userId" | "anonymousId";
                    };
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    after: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "retention";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "quantile";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                    /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                    value: string;
                    percentile: number;
                    /**
                     * @description Of the events' values, or of each unit's total, which is 0 without events.
                     * @default event
                     * @enum {string}
                     */
                    per?: "event" | "unit";
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "funnel";
                    steps: {
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                    }[];
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "conversion";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "count";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                        cap?: number;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "sum";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                        cap?: number;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "mean";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "ratio";
                        /** @description The sum of `value`, or without it the number of events. */
                        numerator: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value?: string;
                            /**
                             * @description Counts the people who had the event, where the unit is a cluster or a block.
                             * @enum {string}
                             */
                            distinct?: "userId" | "anonymousId";
                        };
                        /** @description The sum of `value`, or without it the number of events. */
                        denominator: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value?: string;
                            /**
                             * @description Counts the people who had the event, where the unit is a cluster or a block.
                             * @enum {string}
                             */
                            distinct?: "userId" | "anonymousId";
                        };
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        after: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "retention";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "quantile";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        percentile: number;
                        /**
                         * @description Of the events' values, or of each unit's total, which is 0 without events.
                         * @default event
                         * @enum {string}
                         */
                        per: "event" | "unit";
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "funnel";
                        steps: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricsController_replace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "conversion";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "count";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                    /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                    cap?: number;
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "sum";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                    /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                    value: string;
                    /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                    cap?: number;
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "mean";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                    /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                    value: string;
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "ratio";
                    /** @description The sum of `value`, or without it the number of events. */
                    numerator: {
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value?: string;
                        /**
                         * @description Counts the people who had the event, where the unit is a cluster or a block.
                         * @enum {string}
                         */
                        distinct?: "userId" | "anonymousId";
                    };
                    /** @description The sum of `value`, or without it the number of events. */
                    denominator: {
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value?: string;
                        /**
                         * @description Counts the people who had the event, where the unit is a cluster or a block.
                         * @enum {string}
                         */
                        distinct?: "userId" | "anonymousId";
                    };
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    after: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "retention";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "quantile";
                    /** @description The name of the event. `page` and `screen` also name those calls. */
                    event?: string;
                    /** @description In place of `event`: a dataset with a unit and a time. */
                    dataset?: string;
                    /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                    filter?: string;
                    /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                    oncePer?: string;
                    /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                    value: string;
                    percentile: number;
                    /**
                     * @description Of the events' values, or of each unit's total, which is 0 without events.
                     * @default event
                     * @enum {string}
                     */
                    per?: "event" | "unit";
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description How long after a unit's first exposure its window opens. */
                    after?: string;
                    /** @description How long the window stays open. A unit counts once its window has closed. */
                    window?: string;
                    /** @description Whether only events sent with a server key count. */
                    serverOnly?: boolean;
                    /** @enum {string} */
                    kind: "funnel";
                    steps: {
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                    }[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "conversion";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "count";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                        cap?: number;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "sum";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                        cap?: number;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "mean";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "ratio";
                        /** @description The sum of `value`, or without it the number of events. */
                        numerator: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value?: string;
                            /**
                             * @description Counts the people who had the event, where the unit is a cluster or a block.
                             * @enum {string}
                             */
                            distinct?: "userId" | "anonymousId";
                        };
                        /** @description The sum of `value`, or without it the number of events. */
                        denominator: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value?: string;
                            /**
                             * @description Counts the people who had the event, where the unit is a cluster or a block.
                             * @enum {string}
                             */
                            distinct?: "userId" | "anonymousId";
                        };
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        after: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "retention";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "quantile";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        percentile: number;
                        /**
                         * @description Of the events' values, or of each unit's total, which is 0 without events.
                         * @default event
                         * @enum {string}
                         */
                        per: "event" | "unit";
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "funnel";
                        steps: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricPreviewsController_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description It need not be saved. */
                    metric: {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "conversion";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "count";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                        cap?: number;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "sum";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                        cap?: number;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "mean";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "ratio";
                        /** @description The sum of `value`, or without it the number of events. */
                        numerator: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value?: string;
                            /**
                             * @description Counts the people who had the event, where the unit is a cluster or a block.
                             * @enum {string}
                             */
                            distinct?: "userId" | "anonymousId";
                        };
                        /** @description The sum of `value`, or without it the number of events. */
                        denominator: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value?: string;
                            /**
                             * @description Counts the people who had the event, where the unit is a cluster or a block.
                             * @enum {string}
                             */
                            distinct?: "userId" | "anonymousId";
                        };
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        after: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "retention";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "quantile";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        percentile: number;
                        /**
                         * @description Of the events' values, or of each unit's total, which is 0 without events.
                         * @default event
                         * @enum {string}
                         */
                        per?: "event" | "unit";
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "funnel";
                        steps: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                        }[];
                    };
                    /** @default userId */
                    unit?: string;
                    /**
                     * @description How far to look back, besides the metric's window.
                     * @default 14
                     */
                    days?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * Format: date-time
                         * @description Each unit counts as exposed at its first event since then.
                         */
                        from: string;
                        /** @description A share is a fraction. Null when there is nothing to measure. */
                        value: number | null;
                        /** @description Those that the value rests on. */
                        units: number;
                        /** @description Units left out because they are still inside their window. */
                        pending: number;
                        /** @description Those that the metric counts. */
                        events: number;
                        /** @description Events whose value is missing or not a number. */
                        skippedValues: number;
                        /** @description What larger totals were lowered to. */
                        cap: number | null;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricPreviewsController_fields: {
        parameters: {
            query: {
                event: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description As a filter writes it. */
                        key: string;
                        path: string[];
                        /** @enum {string} */
                        type: "boolean" | "number" | "text" | "list" | "object";
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    hypothesis?: string | null;
                    /** @enum {string} */
                    status?: "draft" | "running" | "paused" | "stopped";
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute that holds the id of the unit. */
                    unit?: string;
                    /** @description A condition. Units for which it does not hold get the control. */
                    audience?: string | null;
                    salt?: string;
                    /** @description The percentage of units that are enrolled. */
                    traffic?: number;
                    variants: {
                        key: string;
                        weight?: number;
                        /** @description Any JSON. By default, the key. */
                        value?: unknown;
                    }[];
                    control?: string;
                    /** @description The variant that everyone gets once it is stopped. */
                    chosen?: string | null;
                    /** @description Test users, who get a given variant and log no exposure. */
                    forced?: {
                        unit: string;
                        variant: string;
                    }[];
                    /** @description The keys of metrics. */
                    goals?: string[];
                    plan?: {
                        /** @description The planned number of units, over all variants. */
                        units?: number;
                        /** @description The planned end. A day alone means its start in UTC. */
                        date?: string;
                    } | null;
                    guardrails?: (string | {
                        metric: string;
                        /** @description The harm that is tolerated, in percent of the control. */
                        margin?: number | null;
                    })[];
                    /** @description Metrics that are shown, and decide nothing. */
                    exploratory?: string[];
                    /** @description Whether results are adjusted for each unit's history. */
                    varianceReduction?: boolean;
                    /** @description The context attributes that exposures carry, for breakdowns. */
                    dimensions?: string[];
                    /** @description Whether it pauses itself when a guardrail is harmed. */
                    pauseOnHarm?: boolean;
                    /** @description Scheduled changes of traffic, earliest first. A change of traffic without it empties it. */
                    ramp?: {
                        /** Format: date-time */
                        at: string;
                        /** @description The percentage of units that are enrolled. */
                        traffic: number;
                    }[];
                    /** @description Moves the weights towards the variant that leads on the first goal. */
                    bandit?: {
                        /** @description The least share of a variant, in percent. By default, a fifth of an even share. */
                        floor?: number;
                        /** @description The time between updates. By default, 24. */
                        hours?: number;
                    } | null;
                    /** @description Whether a unit keeps the variant that it was first exposed to. */
                    sticky?: boolean;
                    /** @description Experiments in one layer share no unit. */
                    layer?: string | null;
                    /** @description Whether it is a holdout, whose control is kept out of other experiments. */
                    holdout?: boolean;
                    /** @description The holdouts whose held-out units stay out of it. */
                    heldOutBy?: string[];
                    switchback?: {
                        /** @description How long everyone keeps one variant. */
                        blockMinutes: number;
                        /** @description Events this early in a block are left out. */
                        washoutMinutes?: number;
                        /** @description The attribute that names a region, if regions switch separately. */
                        region?: string | null;
                    } | null;
                    key: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    hypothesis?: string | null;
                    /** @enum {string} */
                    status?: "draft" | "running" | "paused" | "stopped";
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute that holds the id of the unit. */
                    unit?: string;
                    /** @description A condition. Units for which it does not hold get the control. */
                    audience?: string | null;
                    salt?: string;
                    /** @description The percentage of units that are enrolled. */
                    traffic?: number;
                    variants?: {
                        key: string;
                        weight?: number;
                        /** @description Any JSON. By default, the key. */
                        value?: unknown;
                    }[];
                    control?: string;
                    /** @description The variant that everyone gets once it is stopped. */
                    chosen?: string | null;
                    /** @description Test users, who get a given variant and log no exposure. */
                    forced?: {
                        unit: string;
                        variant: string;
                    }[];
                    /** @description The keys of metrics. */
                    goals?: string[];
                    plan?: {
                        /** @description The planned number of units, over all variants. */
                        units?: number;
                        /** @description The planned end. A day alone means its start in UTC. */
                        date?: string;
                    } | null;
                    guardrails?: (string | {
                        metric: string;
                        /** @description The harm that is tolerated, in percent of the control. */
                        margin?: number | null;
                    })[];
                    /** @description Metrics that are shown, and decide nothing. */
                    exploratory?: string[];
                    /** @description Whether results are adjusted for each unit's history. */
                    varianceReduction?: boolean;
                    /** @description The context attributes that exposures carry, for breakdowns. */
                    dimensions?: string[];
                    /** @description Whether it pauses itself when a guardrail is harmed. */
                    pauseOnHarm?: boolean;
                    /** @description Scheduled changes of traffic, earliest first. A change of traffic without it empties it. */
                    ramp?: {
                        /** Format: date-time */
                        at: string;
                        /** @description The percentage of units that are enrolled. */
                        traffic: number;
                    }[];
                    /** @description Moves the weights towards the variant that leads on the first goal. */
                    bandit?: {
                        /** @description The least share of a variant, in percent. By default, a fifth of an even share. */
                        floor?: number;
                        /** @description The time between updates. By default, 24. */
                        hours?: number;
                    } | null;
                    /** @description Whether a unit keeps the variant that it was first exposed to. */
                    sticky?: boolean;
                    /** @description Experiments in one layer share no unit. */
                    layer?: string | null;
                    /** @description Whether it is a holdout, whose control is kept out of other experiments. */
                    holdout?: boolean;
                    /** @description The holdouts whose held-out units stay out of it. */
                    heldOutBy?: string[];
                    switchback?: {
                        /** @description How long everyone keeps one variant. */
                        blockMinutes: number;
                        /** @description Events this early in a block are left out. */
                        washoutMinutes?: number;
                        /** @description The attribute that names a region, if regions switch separately. */
                        region?: string | null;
                    } | null;
                    /** @description The version that was edited. The change is refused if there is a newer one. */
                    version?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_restart: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    hypothesis?: string | null;
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute that holds the id of the unit. */
                    unit?: string;
                    /** @description A condition. Units for which it does not hold get the control. */
                    audience?: string | null;
                    salt?: string;
                    /** @description The percentage of units that are enrolled. */
                    traffic?: number;
                    variants?: {
                        key: string;
                        weight?: number;
                        /** @description Any JSON. By default, the key. */
                        value?: unknown;
                    }[];
                    control?: string;
                    /** @description Test users, who get a given variant and log no exposure. */
                    forced?: {
                        unit: string;
                        variant: string;
                    }[];
                    /** @description The keys of metrics. */
                    goals?: string[];
                    plan?: {
                        /** @description The planned number of units, over all variants. */
                        units?: number;
                        /** @description The planned end. A day alone means its start in UTC. */
                        date?: string;
                    } | null;
                    guardrails?: (string | {
                        metric: string;
                        /** @description The harm that is tolerated, in percent of the control. */
                        margin?: number | null;
                    })[];
                    /** @description Metrics that are shown, and decide nothing. */
                    exploratory?: string[];
                    /** @description Whether results are adjusted for each unit's history. */
                    varianceReduction?: boolean;
                    /** @description The context attributes that exposures carry, for breakdowns. */
                    dimensions?: string[];
                    /** @description Whether it pauses itself when a guardrail is harmed. */
                    pauseOnHarm?: boolean;
                    /** @description Scheduled changes of traffic, earliest first. A change of traffic without it empties it. */
                    ramp?: {
                        /** Format: date-time */
                        at: string;
                        /** @description The percentage of units that are enrolled. */
                        traffic: number;
                    }[];
                    /** @description Moves the weights towards the variant that leads on the first goal. */
                    bandit?: {
                        /** @description The least share of a variant, in percent. By default, a fifth of an even share. */
                        floor?: number;
                        /** @description The time between updates. By default, 24. */
                        hours?: number;
                    } | null;
                    /** @description Whether a unit keeps the variant that it was first exposed to. */
                    sticky?: boolean;
                    /** @description Experiments in one layer share no unit. */
                    layer?: string | null;
                    /** @description Whether it is a holdout, whose control is kept out of other experiments. */
                    holdout?: boolean;
                    /** @description The holdouts whose held-out units stay out of it. */
                    heldOutBy?: string[];
                    switchback?: {
                        /** @description How long everyone keeps one variant. */
                        blockMinutes: number;
                        /** @description Events this early in a block are left out. */
                        washoutMinutes?: number;
                        /** @description The attribute that names a region, if regions switch separately. */
                        region?: string | null;
                    } | null;
                    /** @description The version that was edited. The change is refused if there is a newer one. */
                    version?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedDecision"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                    name?: string | null;
                    description?: string | null;
                    /**
                     * @description By default, the type of its results.
                     * @enum {string|null}
                     */
                    type?: "boolean" | "number" | "text" | "json" | null;
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute whose id `rollout` hashes and whose profile is read. */
                    unit?: string;
                    /** @description For `rollout`. By default, the key. */
                    salt?: string | null;
                    rules?: string | null;
                    /** @description Instead of `rules`. */
                    table?: {
                        /** @enum {string} */
                        hit: "first" | "unique" | "collect";
                        /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                        inputs: string[];
                        /** @description One output is the value itself; several are the fields of an object. */
                        outputs: string[];
                        rows: {
                            when: string[];
                            then: string[];
                            note?: string;
                        }[];
                        /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                        otherwise: string[];
                    } | null;
                    /** @description Attributes without which the answer is an error. */
                    required?: string[];
                    /** @description In seconds. An older profile, or none, is an error. */
                    maxProfileAge?: number | null;
                    /** @description Store every call before answering it. */
                    audited?: boolean;
                    /** @description Served while it is switched off. By default, the caller's fallback. */
                    offValue?: unknown;
                    /** @description They must pass before it is published. */
                    examples?: {
                        /** @default {} */
                        context?: {
                            [key: string]: unknown;
                        };
                        profile?: {
                            [key: string]: unknown;
                        };
                        /** Format: date-time */
                        now?: string;
                        /** @description Whether the unit is in these segments. */
                        segments?: {
                            [key: string]: boolean;
                        };
                        /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                        experiments?: {
                            [key: string]: string | null;
                        };
                        name?: string;
                        expect: unknown;
                    }[];
                    /** @description Publish it at once, instead of keeping it as a draft. */
                    publish?: boolean;
                    /** @description Why it changes, for the history. */
                    note?: string | null;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decision"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decision"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionsController_change: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    description?: string | null;
                    /**
                     * @description By default, the type of its results.
                     * @enum {string|null}
                     */
                    type?: "boolean" | "number" | "text" | "json" | null;
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute whose id `rollout` hashes and whose profile is read. */
                    unit?: string;
                    /** @description For `rollout`. By default, the key. */
                    salt?: string | null;
                    rules?: string | null;
                    /** @description Instead of `rules`. */
                    table?: {
                        /** @enum {string} */
                        hit: "first" | "unique" | "collect";
                        /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                        inputs: string[];
                        /** @description One output is the value itself; several are the fields of an object. */
                        outputs: string[];
                        rows: {
                            when: string[];
                            then: string[];
                            note?: string;
                        }[];
                        /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                        otherwise: string[];
                    } | null;
                    /** @description Attributes without which the answer is an error. */
                    required?: string[];
                    /** @description In seconds. An older profile, or none, is an error. */
                    maxProfileAge?: number | null;
                    /** @description Store every call before answering it. */
                    audited?: boolean;
                    /** @description Served while it is switched off. By default, the caller's fallback. */
                    offValue?: unknown;
                    /** @description They must pass before it is published. */
                    examples?: {
                        /** @default {} */
                        context?: {
                            [key: string]: unknown;
                        };
                        profile?: {
                            [key: string]: unknown;
                        };
                        /** Format: date-time */
                        now?: string;
                        /** @description Whether the unit is in these segments. */
                        segments?: {
                            [key: string]: boolean;
                        };
                        /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                        experiments?: {
                            [key: string]: string | null;
                        };
                        name?: string;
                        expect: unknown;
                    }[];
                    /** @description The version that was edited. What was published since then is kept. */
                    version?: number;
                    /** @description Why it changes, for the history. */
                    note?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decision"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionsController_switch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    enabled: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decision"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionsController_versions: {
        parameters: {
            query?: {
                /** @description A version, to page back. */
                before?: number;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedVersion"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionsController_version: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Version"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionsController_rollBack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    to: number;
                    /** @description The live version that was seen. The request is refused if there is a newer one. */
                    version?: number;
                    /** @description Why it changes, for the history. */
                    note?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decision"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionsController_promote: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The environment that gets it. */
                    to: string;
                    /** @description Publish it at once, instead of keeping it as a draft. */
                    publish?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decision"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DraftsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    description?: string | null;
                    /**
                     * @description By default, the type of its results.
                     * @enum {string|null}
                     */
                    type?: "boolean" | "number" | "text" | "json" | null;
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute whose id `rollout` hashes and whose profile is read. */
                    unit?: string;
                    /** @description For `rollout`. By default, the key. */
                    salt?: string | null;
                    rules?: string | null;
                    /** @description Instead of `rules`. */
                    table?: {
                        /** @enum {string} */
                        hit: "first" | "unique" | "collect";
                        /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                        inputs: string[];
                        /** @description One output is the value itself; several are the fields of an object. */
                        outputs: string[];
                        rows: {
                            when: string[];
                            then: string[];
                            note?: string;
                        }[];
                        /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                        otherwise: string[];
                    } | null;
                    /** @description Attributes without which the answer is an error. */
                    required?: string[];
                    /** @description In seconds. An older profile, or none, is an error. */
                    maxProfileAge?: number | null;
                    /** @description Store every call before answering it. */
                    audited?: boolean;
                    /** @description Served while it is switched off. By default, the caller's fallback. */
                    offValue?: unknown;
                    /** @description They must pass before it is published. */
                    examples?: {
                        /** @default {} */
                        context?: {
                            [key: string]: unknown;
                        };
                        profile?: {
                            [key: string]: unknown;
                        };
                        /** Format: date-time */
                        now?: string;
                        /** @description Whether the unit is in these segments. */
                        segments?: {
                            [key: string]: boolean;
                        };
                        /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                        experiments?: {
                            [key: string]: string | null;
                        };
                        name?: string;
                        expect: unknown;
                    }[];
                    /** @description The version that was edited. What was published since then is kept. */
                    version?: number;
                    /** @description Why it changes, for the history. */
                    note?: string | null;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draft"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DraftsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draft"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DraftsController_discard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DraftsController_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    description?: string | null;
                    /**
                     * @description By default, the type of its results.
                     * @enum {string|null}
                     */
                    type?: "boolean" | "number" | "text" | "json" | null;
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute whose id `rollout` hashes and whose profile is read. */
                    unit?: string;
                    /** @description For `rollout`. By default, the key. */
                    salt?: string | null;
                    rules?: string | null;
                    /** @description Instead of `rules`. */
                    table?: {
                        /** @enum {string} */
                        hit: "first" | "unique" | "collect";
                        /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                        inputs: string[];
                        /** @description One output is the value itself; several are the fields of an object. */
                        outputs: string[];
                        rows: {
                            when: string[];
                            then: string[];
                            note?: string;
                        }[];
                        /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                        otherwise: string[];
                    } | null;
                    /** @description Attributes without which the answer is an error. */
                    required?: string[];
                    /** @description In seconds. An older profile, or none, is an error. */
                    maxProfileAge?: number | null;
                    /** @description Store every call before answering it. */
                    audited?: boolean;
                    /** @description Served while it is switched off. By default, the caller's fallback. */
                    offValue?: unknown;
                    /** @description They must pass before it is published. */
                    examples?: {
                        /** @default {} */
                        context?: {
                            [key: string]: unknown;
                        };
                        profile?: {
                            [key: string]: unknown;
                        };
                        /** Format: date-time */
                        now?: string;
                        /** @description Whether the unit is in these segments. */
                        segments?: {
                            [key: string]: boolean;
                        };
                        /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                        experiments?: {
                            [key: string]: string | null;
                        };
                        name?: string;
                        expect: unknown;
                    }[];
                    /** @description The draft's revision that was seen. The request is refused if there is a newer one. */
                    revision?: number;
                    /** @description The live version that the draft was seen on top of. */
                    version?: number;
                    /** @description Keep the draft wherever it conflicts with that version. */
                    overrule?: boolean;
                    /** @description Why it changes, for the history. */
                    note?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draft"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DraftsController_publish: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The draft's revision that was seen. The request is refused if there is a newer one. */
                    revision?: number;
                    /**
                     * Format: date-time
                     * @description Publish it then instead of now.
                     */
                    at?: string;
                    /** @description Why it changes, for the history. */
                    note?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decision"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DraftsController_unschedule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WorkbenchController_check: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    description?: string | null;
                    /**
                     * @description By default, the type of its results.
                     * @enum {string|null}
                     */
                    type?: "boolean" | "number" | "text" | "json" | null;
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute whose id `rollout` hashes and whose profile is read. */
                    unit?: string;
                    /** @description For `rollout`. By default, the key. */
                    salt?: string | null;
                    rules?: string | null;
                    /** @description Instead of `rules`. */
                    table?: {
                        /** @enum {string} */
                        hit: "first" | "unique" | "collect";
                        /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                        inputs: string[];
                        /** @description One output is the value itself; several are the fields of an object. */
                        outputs: string[];
                        rows: {
                            when: string[];
                            then: string[];
                            note?: string;
                        }[];
                        /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                        otherwise: string[];
                    } | null;
                    /** @description Attributes without which the answer is an error. */
                    required?: string[];
                    /** @description In seconds. An older profile, or none, is an error. */
                    maxProfileAge?: number | null;
                    /** @description Store every call before answering it. */
                    audited?: boolean;
                    /** @description Served while it is switched off. By default, the caller's fallback. */
                    offValue?: unknown;
                    /** @description They must pass before it is published. */
                    examples?: {
                        /** @default {} */
                        context?: {
                            [key: string]: unknown;
                        };
                        profile?: {
                            [key: string]: unknown;
                        };
                        /** Format: date-time */
                        now?: string;
                        /** @description Whether the unit is in these segments. */
                        segments?: {
                            [key: string]: boolean;
                        };
                        /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                        experiments?: {
                            [key: string]: string | null;
                        };
                        name?: string;
                        expect: unknown;
                    }[];
                    /** @description The draft that these fields change. By default, they change the live version. */
                    draft?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Check"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WorkbenchController_try: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    description?: string | null;
                    /**
                     * @description By default, the type of its results.
                     * @enum {string|null}
                     */
                    type?: "boolean" | "number" | "text" | "json" | null;
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute whose id `rollout` hashes and whose profile is read. */
                    unit?: string;
                    /** @description For `rollout`. By default, the key. */
                    salt?: string | null;
                    rules?: string | null;
                    /** @description Instead of `rules`. */
                    table?: {
                        /** @enum {string} */
                        hit: "first" | "unique" | "collect";
                        /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                        inputs: string[];
                        /** @description One output is the value itself; several are the fields of an object. */
                        outputs: string[];
                        rows: {
                            when: string[];
                            then: string[];
                            note?: string;
                        }[];
                        /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                        otherwise: string[];
                    } | null;
                    /** @description Attributes without which the answer is an error. */
                    required?: string[];
                    /** @description In seconds. An older profile, or none, is an error. */
                    maxProfileAge?: number | null;
                    /** @description Store every call before answering it. */
                    audited?: boolean;
                    /** @description Served while it is switched off. By default, the caller's fallback. */
                    offValue?: unknown;
                    /** @description They must pass before it is published. */
                    examples?: {
                        /** @default {} */
                        context?: {
                            [key: string]: unknown;
                        };
                        profile?: {
                            [key: string]: unknown;
                        };
                        /** Format: date-time */
                        now?: string;
                        /** @description Whether the unit is in these segments. */
                        segments?: {
                            [key: string]: boolean;
                        };
                        /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                        experiments?: {
                            [key: string]: string | null;
                        };
                        name?: string;
                        expect: unknown;
                    }[];
                    /** @description The draft that these fields change. By default, they change the live version. */
                    draft?: number;
                    situation: {
                        /** @default {} */
                        context?: {
                            [key: string]: unknown;
                        };
                        profile?: {
                            [key: string]: unknown;
                        };
                        /** Format: date-time */
                        now?: string;
                        /** @description Whether the unit is in these segments. */
                        segments?: {
                            [key: string]: boolean;
                        };
                        /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                        experiments?: {
                            [key: string]: string | null;
                        };
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WorkbenchController_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    format: "csv" | "json-rules-engine";
                    /** @description The file's text. */
                    text: string;
                    /**
                     * @description For CSV.
                     * @enum {string}
                     */
                    hit?: "first" | "unique" | "collect";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        rules?: string;
                        table?: {
                            /** @enum {string} */
                            hit: "first" | "unique" | "collect";
                            /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                            inputs: string[];
                            /** @description One output is the value itself; several are the fields of an object. */
                            outputs: string[];
                            rows: {
                                when: string[];
                                then: string[];
                                note?: string;
                            }[];
                            /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                            otherwise: string[];
                        };
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WorkbenchController_csv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    hit: "first" | "unique" | "collect";
                    /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                    inputs: string[];
                    /** @description One output is the value itself; several are the fields of an object. */
                    outputs: string[];
                    rows: {
                        when: string[];
                        then: string[];
                        note?: string;
                    }[];
                    /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                    otherwise: string[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        csv: string;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionLogController_view: {
        parameters: {
            query?: {
                /** @description Whose hits are counted. By default, the live one. */
                version?: number;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DecisionLog"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionLogController_backtest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    description?: string | null;
                    /**
                     * @description By default, the type of its results.
                     * @enum {string|null}
                     */
                    type?: "boolean" | "number" | "text" | "json" | null;
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute whose id `rollout` hashes and whose profile is read. */
                    unit?: string;
                    /** @description For `rollout`. By default, the key. */
                    salt?: string | null;
                    rules?: string | null;
                    /** @description Instead of `rules`. */
                    table?: {
                        /** @enum {string} */
                        hit: "first" | "unique" | "collect";
                        /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                        inputs: string[];
                        /** @description One output is the value itself; several are the fields of an object. */
                        outputs: string[];
                        rows: {
                            when: string[];
                            then: string[];
                            note?: string;
                        }[];
                        /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                        otherwise: string[];
                    } | null;
                    /** @description Attributes without which the answer is an error. */
                    required?: string[];
                    /** @description In seconds. An older profile, or none, is an error. */
                    maxProfileAge?: number | null;
                    /** @description Store every call before answering it. */
                    audited?: boolean;
                    /** @description Served while it is switched off. By default, the caller's fallback. */
                    offValue?: unknown;
                    /** @description They must pass before it is published. */
                    examples?: {
                        /** @default {} */
                        context?: {
                            [key: string]: unknown;
                        };
                        profile?: {
                            [key: string]: unknown;
                        };
                        /** Format: date-time */
                        now?: string;
                        /** @description Whether the unit is in these segments. */
                        segments?: {
                            [key: string]: boolean;
                        };
                        /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                        experiments?: {
                            [key: string]: string | null;
                        };
                        name?: string;
                        expect: unknown;
                    }[];
                    /** @description The draft that these fields change. By default, they change the live version. */
                    draft?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Backtest"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionLogController_list: {
        parameters: {
            query?: {
                decision?: string;
                /** @description The unit's id. */
                unit?: string;
                /** @description A call's id, to page back. */
                before?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedCall"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    DecisionLogController_replay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplayedCall"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ManifestsController_apply: {
        parameters: {
            query?: {
                /** @description Check it and list what would change, changing nothing. */
                dryRun?: string;
                /** @description Overwrite changes made elsewhere, resume paused experiments and switch decisions back on. */
                force?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    datasets?: {
                        key: string;
                        description?: string;
                        /** @description The dataset that it is made from. Left out, it adds to the built-in one or table of its key. */
                        from?: string;
                        /** @description Which rows it has, such as `event == "Order Completed"`. */
                        filter?: string;
                        /** @description The field that says when a row happened. */
                        time?: string;
                        /** @description The field that holds each kind of unit's id, such as `userId: customer_id`. */
                        units?: {
                            [key: string]: string;
                        };
                        /**
                         * @description Computed for each row, such as `properties.price * properties.quantity`.
                         * @default []
                         */
                        dimensions?: {
                            key: string;
                            formula: string;
                            description?: string;
                        }[];
                        /**
                         * @description Computed over rows, such as `sum(amount) / distinct(userId)`.
                         * @default []
                         */
                        measures?: {
                            key: string;
                            formula: string;
                            description?: string;
                        }[];
                        /** @default [] */
                        joins?: {
                            dataset: string;
                            /** @description What its fields start with here. By default, the dataset's key. */
                            as?: string;
                            /** @description In this dataset, such as `customer_id`. */
                            field: string;
                            /** @description In the joined dataset, such as `id`. */
                            matches: string;
                        }[];
                        /** @description Which rows a viewer sees, such as `region == viewer.region`. */
                        rowFilter?: string;
                        /**
                         * @description The fields that read as empty for a viewer.
                         * @default []
                         */
                        masked?: string[];
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    }[] | null;
                    metrics?: ({
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "conversion";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "count";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                        cap?: number;
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "sum";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                        cap?: number;
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "mean";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "ratio";
                        /** @description The sum of `value`, or without it the number of events. */
                        numerator: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value?: string;
                            /**
                             * @description Counts the people who had the event, where the unit is a cluster or a block.
                             * @enum {string}
                             */
                            distinct?: "userId" | "anonymousId";
                        };
                        /** @description The sum of `value`, or without it the number of events. */
                        denominator: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value?: string;
                            /**
                             * @description Counts the people who had the event, where the unit is a cluster or a block.
                             * @enum {string}
                             */
                            distinct?: "userId" | "anonymousId";
                        };
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        after: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "retention";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "quantile";
                        /** @description The name of the event. `page` and `screen` also name those calls. */
                        event?: string;
                        /** @description In place of `event`: a dataset with a unit and a time. */
                        dataset?: string;
                        /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                        filter?: string;
                        /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                        oncePer?: string;
                        /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                        value: string;
                        percentile: number;
                        /**
                         * @description Of the events' values, or of each unit's total, which is 0 without events.
                         * @default event
                         * @enum {string}
                         */
                        per?: "event" | "unit";
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @description How long after a unit's first exposure its window opens. */
                        after?: string;
                        /** @description How long the window stays open. A unit counts once its window has closed. */
                        window?: string;
                        /** @description Whether only events sent with a server key count. */
                        serverOnly?: boolean;
                        /** @enum {string} */
                        kind: "funnel";
                        steps: {
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                        }[];
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    })[] | null;
                    attributes?: {
                        key: string;
                        /** @enum {string} */
                        type: "boolean" | "number" | "text" | "list" | "object";
                        /**
                         * @description Masked in the decision log, and never carried by an exposure.
                         * @default false
                         */
                        sensitive?: boolean;
                        /** @description For an attribute that is an experiment's unit: where its id is in an event. */
                        inEvents?: string;
                        /** @default null */
                        description?: string | null;
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    }[] | null;
                    computed?: {
                        /** @description Rules read it as `profile.KEY`. */
                        key: string;
                        /** @default null */
                        description?: string | null;
                        /**
                         * @description Whose profiles get it.
                         * @default userId
                         */
                        unit?: string;
                        /** @description A pipeline with two columns: the ids, named as the unit, and the value. It sees only events that came with a server key. */
                        query: string;
                        /**
                         * @description How often it is computed.
                         * @default 15
                         */
                        everyMinutes?: number;
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    }[] | null;
                    segments?: {
                        key: string;
                        /** @default null */
                        description?: string | null;
                        /**
                         * @description The context attribute whose id is looked up in the list or has the profile.
                         * @default userId
                         */
                        unit?: string;
                        /**
                         * @description A condition, such as `country == "DE"`.
                         * @default null
                         */
                        rule?: string | null;
                        /**
                         * @description Its members are an uploaded list of ids, and it has no rule.
                         * @default false
                         */
                        uploaded?: boolean;
                        /** @description Its members are the ids that this pipeline gives in a column named as the unit. */
                        query?: string;
                        /** @description How often the query is run again. Left out, its members stay as they first were. */
                        everyMinutes?: number;
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    }[] | null;
                    experiments?: {
                        name?: string | null;
                        hypothesis?: string | null;
                        /** @enum {string} */
                        status?: "draft" | "running" | "paused" | "stopped";
                        /** @description Whether client keys may ask for it. */
                        public?: boolean;
                        /** @description The context attribute that holds the id of the unit. */
                        unit?: string;
                        /** @description A condition. Units for which it does not hold get the control. */
                        audience?: string | null;
                        salt?: string;
                        /** @description The percentage of units that are enrolled. */
                        traffic?: number;
                        variants: {
                            key: string;
                            weight?: number;
                            /** @description Any JSON. By default, the key. */
                            value?: unknown;
                        }[];
                        control?: string;
                        /** @description The variant that everyone gets once it is stopped. */
                        chosen?: string | null;
                        /** @description Test users, who get a given variant and log no exposure. */
                        forced?: {
                            unit: string;
                            variant: string;
                        }[];
                        /** @description The keys of metrics. */
                        goals?: string[];
                        plan?: {
                            /** @description The planned number of units, over all variants. */
                            units?: number;
                            /** @description The planned end. A day alone means its start in UTC. */
                            date?: string;
                        } | null;
                        guardrails?: (string | {
                            metric: string;
                            /** @description The harm that is tolerated, in percent of the control. */
                            margin?: number | null;
                        })[];
                        /** @description Metrics that are shown, and decide nothing. */
                        exploratory?: string[];
                        /** @description Whether results are adjusted for each unit's history. */
                        varianceReduction?: boolean;
                        /** @description The context attributes that exposures carry, for breakdowns. */
                        dimensions?: string[];
                        /** @description Whether it pauses itself when a guardrail is harmed. */
                        pauseOnHarm?: boolean;
                        /** @description Scheduled changes of traffic, earliest first. A change of traffic without it empties it. */
                        ramp?: {
                            /** Format: date-time */
                            at: string;
                            /** @description The percentage of units that are enrolled. */
                            traffic: number;
                        }[];
                        /** @description Moves the weights towards the variant that leads on the first goal. */
                        bandit?: {
                            /** @description The least share of a variant, in percent. By default, a fifth of an even share. */
                            floor?: number;
                            /** @description The time between updates. By default, 24. */
                            hours?: number;
                        } | null;
                        /** @description Whether a unit keeps the variant that it was first exposed to. */
                        sticky?: boolean;
                        /** @description Experiments in one layer share no unit. */
                        layer?: string | null;
                        /** @description Whether it is a holdout, whose control is kept out of other experiments. */
                        holdout?: boolean;
                        /** @description The holdouts whose held-out units stay out of it. */
                        heldOutBy?: string[];
                        switchback?: {
                            /** @description How long everyone keeps one variant. */
                            blockMinutes: number;
                            /** @description Events this early in a block are left out. */
                            washoutMinutes?: number;
                            /** @description The attribute that names a region, if regions switch separately. */
                            region?: string | null;
                        } | null;
                        key: string;
                        /** @description Raise it to restart the experiment. */
                        run?: number;
                        /** @description Written by `export`: the slots opened so far, each range with its weights. */
                        allocations?: {
                            from: number;
                            to: number;
                            weights: number[];
                        }[];
                        /** @description Written by `export`: the slots of its layer that it owns. */
                        layerSlots?: {
                            from: number;
                            to: number;
                        }[];
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    }[] | null;
                    decisions?: {
                        key: string;
                        name?: string | null;
                        description?: string | null;
                        /**
                         * @description By default, the type of its results.
                         * @enum {string|null}
                         */
                        type?: "boolean" | "number" | "text" | "json" | null;
                        /** @description Whether client keys may ask for it. */
                        public?: boolean;
                        /** @description The context attribute whose id `rollout` hashes and whose profile is read. */
                        unit?: string;
                        /** @description For `rollout`. By default, the key. */
                        salt?: string | null;
                        rules?: string | null;
                        /** @description Instead of `rules`. */
                        table?: {
                            /** @enum {string} */
                            hit: "first" | "unique" | "collect";
                            /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                            inputs: string[];
                            /** @description One output is the value itself; several are the fields of an object. */
                            outputs: string[];
                            rows: {
                                when: string[];
                                then: string[];
                                note?: string;
                            }[];
                            /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                            otherwise: string[];
                        } | null;
                        /** @description Attributes without which the answer is an error. */
                        required?: string[];
                        /** @description In seconds. An older profile, or none, is an error. */
                        maxProfileAge?: number | null;
                        /** @description Store every call before answering it. */
                        audited?: boolean;
                        /** @description Served while it is switched off. By default, the caller's fallback. */
                        offValue?: unknown;
                        /** @description They must pass before it is published. */
                        examples?: {
                            /** @default {} */
                            context?: {
                                [key: string]: unknown;
                            };
                            profile?: {
                                [key: string]: unknown;
                            };
                            /** Format: date-time */
                            now?: string;
                            /** @description Whether the unit is in these segments. */
                            segments?: {
                                [key: string]: boolean;
                            };
                            /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                            experiments?: {
                                [key: string]: string | null;
                            };
                            name?: string;
                            expect: unknown;
                        }[];
                        /** @description The off switch. Left out, it stays as it is. */
                        enabled?: boolean;
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    }[] | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        dryRun: boolean;
                        changes: {
                            /** @enum {string} */
                            kind: "dataset" | "metric" | "attribute" | "computed" | "segment" | "experiment" | "decision";
                            key: string;
                            /** @enum {string} */
                            action: "created" | "updated" | "unchanged";
                            /** @description What an update changes. */
                            fields: string[];
                            warnings?: string[];
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ManifestsController_export: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        datasets: {
                            key: string;
                            description?: string;
                            /** @description The dataset that it is made from. Left out, it adds to the built-in one or table of its key. */
                            from?: string;
                            /** @description Which rows it has, such as `event == "Order Completed"`. */
                            filter?: string;
                            /** @description The field that says when a row happened. */
                            time?: string;
                            /** @description The field that holds each kind of unit's id, such as `userId: customer_id`. */
                            units?: {
                                [key: string]: string;
                            };
                            /**
                             * @description Computed for each row, such as `properties.price * properties.quantity`.
                             * @default []
                             */
                            dimensions: {
                                key: string;
                                formula: string;
                                description?: string;
                            }[];
                            /**
                             * @description Computed over rows, such as `sum(amount) / distinct(userId)`.
                             * @default []
                             */
                            measures: {
                                key: string;
                                formula: string;
                                description?: string;
                            }[];
                            /** @default [] */
                            joins: {
                                dataset: string;
                                /** @description What its fields start with here. By default, the dataset's key. */
                                as?: string;
                                /** @description In this dataset, such as `customer_id`. */
                                field: string;
                                /** @description In the joined dataset, such as `id`. */
                                matches: string;
                            }[];
                            /** @description Which rows a viewer sees, such as `region == viewer.region`. */
                            rowFilter?: string;
                            /**
                             * @description The fields that read as empty for a viewer.
                             * @default []
                             */
                            masked: string[];
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        }[];
                        metrics: ({
                            key: string;
                            name?: string;
                            description?: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            /** @description How long after a unit's first exposure its window opens. */
                            after?: string;
                            /** @description How long the window stays open. A unit counts once its window has closed. */
                            window?: string;
                            /** @description Whether only events sent with a server key count. */
                            serverOnly?: boolean;
                            /** @enum {string} */
                            kind: "conversion";
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        } | {
                            key: string;
                            name?: string;
                            description?: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            /** @description How long after a unit's first exposure its window opens. */
                            after?: string;
                            /** @description How long the window stays open. A unit counts once its window has closed. */
                            window?: string;
                            /** @description Whether only events sent with a server key count. */
                            serverOnly?: boolean;
                            /** @enum {string} */
                            kind: "count";
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                            cap?: number;
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        } | {
                            key: string;
                            name?: string;
                            description?: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            /** @description How long after a unit's first exposure its window opens. */
                            after?: string;
                            /** @description How long the window stays open. A unit counts once its window has closed. */
                            window?: string;
                            /** @description Whether only events sent with a server key count. */
                            serverOnly?: boolean;
                            /** @enum {string} */
                            kind: "sum";
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value: string;
                            /** @description Caps each unit's total at this percentile of the totals that are not 0. */
                            cap?: number;
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        } | {
                            key: string;
                            name?: string;
                            description?: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            /** @description How long after a unit's first exposure its window opens. */
                            after?: string;
                            /** @description How long the window stays open. A unit counts once its window has closed. */
                            window?: string;
                            /** @description Whether only events sent with a server key count. */
                            serverOnly?: boolean;
                            /** @enum {string} */
                            kind: "mean";
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value: string;
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        } | {
                            key: string;
                            name?: string;
                            description?: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            /** @description How long after a unit's first exposure its window opens. */
                            after?: string;
                            /** @description How long the window stays open. A unit counts once its window has closed. */
                            window?: string;
                            /** @description Whether only events sent with a server key count. */
                            serverOnly?: boolean;
                            /** @enum {string} */
                            kind: "ratio";
                            /** @description The sum of `value`, or without it the number of events. */
                            numerator: {
                                /** @description The name of the event. `page` and `screen` also name those calls. */
                                event?: string;
                                /** @description In place of `event`: a dataset with a unit and a time. */
                                dataset?: string;
                                /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                                filter?: string;
                                /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                                oncePer?: string;
                                /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                                value?: string;
                                /**
                                 * @description Counts the people who had the event, where the unit is a cluster or a block.
                                 * @enum {string}
                                 */
                                distinct?: "userId" | "anonymousId";
                            };
                            /** @description The sum of `value`, or without it the number of events. */
                            denominator: {
                                /** @description The name of the event. `page` and `screen` also name those calls. */
                                event?: string;
                                /** @description In place of `event`: a dataset with a unit and a time. */
                                dataset?: string;
                                /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                                filter?: string;
                                /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                                oncePer?: string;
                                /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                                value?: string;
                                /**
                                 * @description Counts the people who had the event, where the unit is a cluster or a block.
                                 * @enum {string}
                                 */
                                distinct?: "userId" | "anonymousId";
                            };
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        } | {
                            key: string;
                            name?: string;
                            description?: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            after: string;
                            /** @description How long the window stays open. A unit counts once its window has closed. */
                            window?: string;
                            /** @description Whether only events sent with a server key count. */
                            serverOnly?: boolean;
                            /** @enum {string} */
                            kind: "retention";
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        } | {
                            key: string;
                            name?: string;
                            description?: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            /** @description How long after a unit's first exposure its window opens. */
                            after?: string;
                            /** @description How long the window stays open. A unit counts once its window has closed. */
                            window?: string;
                            /** @description Whether only events sent with a server key count. */
                            serverOnly?: boolean;
                            /** @enum {string} */
                            kind: "quantile";
                            /** @description The name of the event. `page` and `screen` also name those calls. */
                            event?: string;
                            /** @description In place of `event`: a dataset with a unit and a time. */
                            dataset?: string;
                            /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                            filter?: string;
                            /** @description Of a unit's events with the same id here, such as `properties.order_id`, only the first counts. */
                            oncePer?: string;
                            /** @description The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields. */
                            value: string;
                            percentile: number;
                            /**
                             * @description Of the events' values, or of each unit's total, which is 0 without events.
                             * @default event
                             * @enum {string}
                             */
                            per: "event" | "unit";
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        } | {
                            key: string;
                            name?: string;
                            description?: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            /** @description How long after a unit's first exposure its window opens. */
                            after?: string;
                            /** @description How long the window stays open. A unit counts once its window has closed. */
                            window?: string;
                            /** @description Whether only events sent with a server key count. */
                            serverOnly?: boolean;
                            /** @enum {string} */
                            kind: "funnel";
                            steps: {
                                /** @description The name of the event. `page` and `screen` also name those calls. */
                                event?: string;
                                /** @description In place of `event`: a dataset with a unit and a time. */
                                dataset?: string;
                                /** @description A condition that the event or row must meet, such as `properties.plan == "pro"`. */
                                filter?: string;
                            }[];
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        })[];
                        attributes: {
                            key: string;
                            /** @enum {string} */
                            type: "boolean" | "number" | "text" | "list" | "object";
                            /**
                             * @description Masked in the decision log, and never carried by an exposure.
                             * @default false
                             */
                            sensitive: boolean;
                            /** @description For an attribute that is an experiment's unit: where its id is in an event. */
                            inEvents?: string;
                            /** @default null */
                            description: string | null;
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        }[];
                        computed: {
                            /** @description Rules read it as `profile.KEY`. */
                            key: string;
                            /** @default null */
                            description: string | null;
                            /**
                             * @description Whose profiles get it.
                             * @default userId
                             */
                            unit: string;
                            /** @description A pipeline with two columns: the ids, named as the unit, and the value. It sees only events that came with a server key. */
                            query: string;
                            /**
                             * @description How often it is computed.
                             * @default 15
                             */
                            everyMinutes: number;
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        }[];
                        segments: {
                            key: string;
                            /** @default null */
                            description: string | null;
                            /**
                             * @description The context attribute whose id is looked up in the list or has the profile.
                             * @default userId
                             */
                            unit: string;
                            /**
                             * @description A condition, such as `country == "DE"`.
                             * @default null
                             */
                            rule: string | null;
                            /**
                             * @description Its members are an uploaded list of ids, and it has no rule.
                             * @default false
                             */
                            uploaded: boolean;
                            /** @description Its members are the ids that this pipeline gives in a column named as the unit. */
                            query?: string;
                            /** @description How often the query is run again. Left out, its members stay as they first were. */
                            everyMinutes?: number;
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        }[];
                        experiments: {
                            name?: string | null;
                            hypothesis?: string | null;
                            /** @enum {string} */
                            status?: "draft" | "running" | "paused" | "stopped";
                            /** @description Whether client keys may ask for it. */
                            public?: boolean;
                            /** @description The context attribute that holds the id of the unit. */
                            unit?: string;
                            /** @description A condition. Units for which it does not hold get the control. */
                            audience?: string | null;
                            salt?: string;
                            /** @description The percentage of units that are enrolled. */
                            traffic?: number;
                            variants: {
                                key: string;
                                weight?: number;
                                /** @description Any JSON. By default, the key. */
                                value?: unknown;
                            }[];
                            control?: string;
                            /** @description The variant that everyone gets once it is stopped. */
                            chosen?: string | null;
                            /** @description Test users, who get a given variant and log no exposure. */
                            forced?: {
                                unit: string;
                                variant: string;
                            }[];
                            /** @description The keys of metrics. */
                            goals?: string[];
                            plan?: {
                                /** @description The planned number of units, over all variants. */
                                units?: number;
                                /** @description The planned end. A day alone means its start in UTC. */
                                date?: string;
                            } | null;
                            guardrails?: (string | {
                                metric: string;
                                /** @description The harm that is tolerated, in percent of the control. */
                                margin?: number | null;
                            })[];
                            /** @description Metrics that are shown, and decide nothing. */
                            exploratory?: string[];
                            /** @description Whether results are adjusted for each unit's history. */
                            varianceReduction?: boolean;
                            /** @description The context attributes that exposures carry, for breakdowns. */
                            dimensions?: string[];
                            /** @description Whether it pauses itself when a guardrail is harmed. */
                            pauseOnHarm?: boolean;
                            /** @description Scheduled changes of traffic, earliest first. A change of traffic without it empties it. */
                            ramp?: {
                                /** Format: date-time */
                                at: string;
                                /** @description The percentage of units that are enrolled. */
                                traffic: number;
                            }[];
                            /** @description Moves the weights towards the variant that leads on the first goal. */
                            bandit?: {
                                /** @description The least share of a variant, in percent. By default, a fifth of an even share. */
                                floor?: number;
                                /** @description The time between updates. By default, 24. */
                                hours?: number;
                            } | null;
                            /** @description Whether a unit keeps the variant that it was first exposed to. */
                            sticky?: boolean;
                            /** @description Experiments in one layer share no unit. */
                            layer?: string | null;
                            /** @description Whether it is a holdout, whose control is kept out of other experiments. */
                            holdout?: boolean;
                            /** @description The holdouts whose held-out units stay out of it. */
                            heldOutBy?: string[];
                            switchback?: {
                                /** @description How long everyone keeps one variant. */
                                blockMinutes: number;
                                /** @description Events this early in a block are left out. */
                                washoutMinutes?: number;
                                /** @description The attribute that names a region, if regions switch separately. */
                                region?: string | null;
                            } | null;
                            key: string;
                            /** @description Raise it to restart the experiment. */
                            run?: number;
                            /** @description Written by `export`: the slots opened so far, each range with its weights. */
                            allocations?: {
                                from: number;
                                to: number;
                                weights: number[];
                            }[];
                            /** @description Written by `export`: the slots of its layer that it owns. */
                            layerSlots?: {
                                from: number;
                                to: number;
                            }[];
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        }[];
                        decisions: {
                            key: string;
                            name?: string | null;
                            description?: string | null;
                            /**
                             * @description By default, the type of its results.
                             * @enum {string|null}
                             */
                            type?: "boolean" | "number" | "text" | "json" | null;
                            /** @description Whether client keys may ask for it. */
                            public?: boolean;
                            /** @description The context attribute whose id `rollout` hashes and whose profile is read. */
                            unit?: string;
                            /** @description For `rollout`. By default, the key. */
                            salt?: string | null;
                            rules?: string | null;
                            /** @description Instead of `rules`. */
                            table?: {
                                /** @enum {string} */
                                hit: "first" | "unique" | "collect";
                                /** @description What each column tests, such as `country`. Under an empty one, each cell is a whole condition. */
                                inputs: string[];
                                /** @description One output is the value itself; several are the fields of an object. */
                                outputs: string[];
                                rows: {
                                    when: string[];
                                    then: string[];
                                    note?: string;
                                }[];
                                /** @description The outputs when no row matches. Under `collect` that gives an empty list instead. */
                                otherwise: string[];
                            } | null;
                            /** @description Attributes without which the answer is an error. */
                            required?: string[];
                            /** @description In seconds. An older profile, or none, is an error. */
                            maxProfileAge?: number | null;
                            /** @description Store every call before answering it. */
                            audited?: boolean;
                            /** @description Served while it is switched off. By default, the caller's fallback. */
                            offValue?: unknown;
                            /** @description They must pass before it is published. */
                            examples?: {
                                /** @default {} */
                                context: {
                                    [key: string]: unknown;
                                };
                                profile?: {
                                    [key: string]: unknown;
                                };
                                /** Format: date-time */
                                now?: string;
                                /** @description Whether the unit is in these segments. */
                                segments?: {
                                    [key: string]: boolean;
                                };
                                /** @description The variant that the unit has in these experiments, or null if it is not enrolled. */
                                experiments?: {
                                    [key: string]: string | null;
                                };
                                name?: string;
                                expect: unknown;
                            }[];
                            /** @description The off switch. Left out, it stays as it is. */
                            enabled?: boolean;
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PreviewsController_links: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreviewLinks"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BreakdownsController_dimensions: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BreakdownsController_breakdown: {
        parameters: {
            query: {
                /** @description By default, the latest. */
                run?: number;
                /** @description An attribute of the exposures, such as `country`. */
                by: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        dimension: string;
                        /** @description Whether the effects differ between the levels, in plain words. */
                        summary: string;
                        levels: {
                            /** @description Null for the units that have none. */
                            value: string | null;
                            units: number;
                            variants: {
                                key: string;
                                units: number;
                                /** @description The fraction of all units that the weights would give it. */
                                expectedShare: number;
                            }[];
                            /** @description `ok` allows for the number of levels. */
                            sampleRatio: {
                                /** @description Chi-square at a final look, otherwise the sequential test. */
                                p: number;
                                ok: boolean;
                            };
                            /** @description Each comparison is adjusted over the levels (Benjamini-Hochberg). */
                            metrics: {
                                key: string;
                                name: string;
                                /** @enum {string} */
                                type: "proportion" | "mean" | "ratio" | "quantile";
                                /** @enum {string} */
                                role: "goal" | "guardrail" | "exploratory";
                                /** @description A quantile's, such as 0.95. */
                                level: number | null;
                                /** @description The harm that a guardrail tolerates, as a fraction of the control. */
                                margin: number | null;
                                /** @description Larger values were lowered to this, in all variants alike. */
                                cap: number | null;
                                /** @description Units left out because they are still inside their window. */
                                pending: number;
                                /** @description Those on offer for variance reduction. */
                                covariates: string[];
                                /**
                                 * @description Which way is better.
                                 * @enum {string}
                                 */
                                direction: "increase" | "decrease";
                                comparisons: {
                                    variant: string;
                                    /**
                                     * @description Only `ok` has intervals, p-values and a verdict.
                                     * @enum {string}
                                     */
                                    status: "ok" | "no_data" | "too_few" | "tied" | "no_variance" | "skewed";
                                    /** @description Why a verdict or the lift is missing, in plain words. */
                                    explanation: string | null;
                                    controlUnits: number;
                                    units: number;
                                    controlMean: number | null;
                                    mean: number | null;
                                    /** @description For this comparison alone. */
                                    p: number | null;
                                    /** @description Variant minus control, for this comparison alone. */
                                    difference: {
                                        estimate: number | null;
                                        lower: number | null;
                                        upper: number | null;
                                    };
                                    /** @description The difference as a fraction of the control. Null when the control is 0. */
                                    lift: {
                                        estimate: number;
                                        lower: number | null;
                                        upper: number | null;
                                    } | null;
                                    /** @description Holm among goals, Benjamini-Hochberg among exploratory metrics, `p` for a guardrail. */
                                    adjustedP: number | null;
                                    /** @description Excludes 0 exactly when the verdict is better or worse. */
                                    adjustedDifference: {
                                        estimate: number | null;
                                        lower: number | null;
                                        upper: number | null;
                                    };
                                    adjustedLift: {
                                        estimate: number;
                                        lower: number | null;
                                        upper: number | null;
                                    } | null;
                                    /**
                                     * @description Follows `adjustedP`.
                                     * @enum {string}
                                     */
                                    verdict: "better" | "worse" | "flat" | "no_verdict";
                                    /** @description Allocation periods left out because a variant had under 2 units. */
                                    periodsDropped: number;
                                    /**
                                     * @description Null unless the metric is a guardrail.
                                     * @enum {string|null}
                                     */
                                    guardrail: "breached" | "open" | "safe" | "clear" | null;
                                    /** @description That the variant is better, under a flat prior. It decides nothing. */
                                    chanceToBeat: number | null;
                                    /** @description For each unit, in the metric's own terms, of shipping the variant or keeping the control. */
                                    expectedLoss: {
                                        ifShip: number;
                                        ifKeep: number;
                                    } | null;
                                    /** @description Null when the figures are not adjusted for covariates. */
                                    adjustment: {
                                        /** @description Those that were used. */
                                        covariates: string[];
                                        /** @description From 0 to 1. The same fraction of traffic is saved. */
                                        varianceSaved: number;
                                        /** @description Before the adjustment. */
                                        controlMean: number;
                                        /** @description Before the adjustment. */
                                        mean: number;
                                    } | null;
                                }[];
                            }[];
                        }[];
                        /** @description Whether the absolute effect is the same at every level. */
                        heterogeneity: {
                            metric: string;
                            variant: string;
                            /** @description Cochran's. Null unless two levels have a verdict. */
                            q: number | null;
                            df: number | null;
                            p: number | null;
                            /** @description Allows for the other metrics and variants (Benjamini-Hochberg). */
                            adjustedP: number | null;
                            /** @description Follows `adjustedP`. While an experiment runs it is only a hint. */
                            differs: boolean;
                        }[];
                        run: number;
                        control: string;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BreakdownsController_days: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
                /** @description One of the experiment's metrics. By default, the first. */
                metric?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        run: number;
                        metric: string;
                        control: string;
                        /** @description The answer, in plain words. */
                        summary: string;
                        days: {
                            /** @description Day 1 is the 24 hours from a unit's first exposure. */
                            day: number;
                            /** @description Over the units that have finished the day, and adjusted over the days. */
                            metric: {
                                key: string;
                                name: string;
                                /** @enum {string} */
                                type: "proportion" | "mean" | "ratio" | "quantile";
                                /** @enum {string} */
                                role: "goal" | "guardrail" | "exploratory";
                                /** @description A quantile's, such as 0.95. */
                                level: number | null;
                                /** @description The harm that a guardrail tolerates, as a fraction of the control. */
                                margin: number | null;
                                /** @description Larger values were lowered to this, in all variants alike. */
                                cap: number | null;
                                /** @description Units left out because they are still inside their window. */
                                pending: number;
                                /** @description Those on offer for variance reduction. */
                                covariates: string[];
                                /**
                                 * @description Which way is better.
                                 * @enum {string}
                                 */
                                direction: "increase" | "decrease";
                                comparisons: {
                                    variant: string;
                                    /**
                                     * @description Only `ok` has intervals, p-values and a verdict.
                                     * @enum {string}
                                     */
                                    status: "ok" | "no_data" | "too_few" | "tied" | "no_variance" | "skewed";
                                    /** @description Why a verdict or the lift is missing, in plain words. */
                                    explanation: string | null;
                                    controlUnits: number;
                                    units: number;
                                    controlMean: number | null;
                                    mean: number | null;
                                    /** @description For this comparison alone. */
                                    p: number | null;
                                    /** @description Variant minus control, for this comparison alone. */
                                    difference: {
                                        estimate: number | null;
                                        lower: number | null;
                                        upper: number | null;
                                    };
                                    /** @description The difference as a fraction of the control. Null when the control is 0. */
                                    lift: {
                                        estimate: number;
                                        lower: number | null;
                                        upper: number | null;
                                    } | null;
                                    /** @description Holm among goals, Benjamini-Hochberg among exploratory metrics, `p` for a guardrail. */
                                    adjustedP: number | null;
                                    /** @description Excludes 0 exactly when the verdict is better or worse. */
                                    adjustedDifference: {
                                        estimate: number | null;
                                        lower: number | null;
                                        upper: number | null;
                                    };
                                    adjustedLift: {
                                        estimate: number;
                                        lower: number | null;
                                        upper: number | null;
                                    } | null;
                                    /**
                                     * @description Follows `adjustedP`.
                                     * @enum {string}
                                     */
                                    verdict: "better" | "worse" | "flat" | "no_verdict";
                                    /** @description Allocation periods left out because a variant had under 2 units. */
                                    periodsDropped: number;
                                    /**
                                     * @description Null unless the metric is a guardrail.
                                     * @enum {string|null}
                                     */
                                    guardrail: "breached" | "open" | "safe" | "clear" | null;
                                    /** @description That the variant is better, under a flat prior. It decides nothing. */
                                    chanceToBeat: number | null;
                                    /** @description For each unit, in the metric's own terms, of shipping the variant or keeping the control. */
                                    expectedLoss: {
                                        ifShip: number;
                                        ifKeep: number;
                                    } | null;
                                    /** @description Null when the figures are not adjusted for covariates. */
                                    adjustment: {
                                        /** @description Those that were used. */
                                        covariates: string[];
                                        /** @description From 0 to 1. The same fraction of traffic is saved. */
                                        varianceSaved: number;
                                        /** @description Before the adjustment. */
                                        controlMean: number;
                                        /** @description Before the adjustment. */
                                        mean: number;
                                    } | null;
                                }[];
                            };
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BreakdownsController_interactions: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
                /** @description One of the experiment's metrics. By default, the first. */
                metric?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        run: number;
                        metric: string;
                        /** @enum {string} */
                        type: "proportion" | "mean" | "ratio" | "quantile";
                        /** @description The answer, in plain words. */
                        summary: string;
                        /** @description Those that share units with it, the likeliest to interact first. */
                        experiments: {
                            key: string;
                            run: number;
                            /** @description Those in both experiments. */
                            units: number;
                            /** @description The metric in each pair of variants, unadjusted. */
                            cells: {
                                variant: string;
                                otherVariant: string;
                                units: number;
                                mean: number | null;
                            }[];
                            /** @description That the two effects add up. Null while a pair of variants has too little data. */
                            p: number | null;
                            /** @description Allows for the other experiments (Benjamini-Hochberg). */
                            adjustedP: number | null;
                            /** @description Follows `adjustedP`. While an experiment runs it is only a hint. */
                            interacts: boolean;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExportsController_csv: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
                /** @description An attribute of the exposures, such as `country`. */
                by?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExportsController_html: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
                /** @description An attribute of the exposures, such as `country`. */
                by?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExportsController_units: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExportsController_workings: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        run: number;
                        /** @description The DuckDB query that gives the result's counts and moments from the stored events. */
                        sql: string;
                        /** @description The name of the per-unit file. */
                        file: string;
                        /** @description Computes the result from that file. Null if there is no metric. */
                        command: string | null;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SummaryController_report: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What to call the metric. */
                    metric?: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @description The first is the control. */
                    variants: {
                        key: string;
                        units: number;
                        /** @description For a proportion: the units that had the event. */
                        conversions?: number;
                        /** @description For a mean, with `deviation`. */
                        mean?: number;
                        /** @description The units' sample standard deviation, not the standard error. */
                        deviation?: number;
                        /** @description Its part of the planned split, equal by default. */
                        weight?: number;
                    }[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The answer, in a sentence or a few. */
                        summary: string;
                        control: string;
                        regime: {
                            /** @enum {string} */
                            mode: "fixed" | "hybrid_running" | "hybrid_final" | "sequential";
                            alpha: number;
                            /** @description What replaces alpha in the goals' adjusted intervals. */
                            adjustedLevel: number;
                            description: string;
                        };
                        health: {
                            /** @description False makes every recommendation `unhealthy`. */
                            ok: boolean;
                            sampleRatio: {
                                /** @description Chi-square at a final look, otherwise the sequential test. */
                                p: number;
                                ok: boolean;
                            };
                            /** @description Units left out because they were seen in more than one variant. */
                            crossovers: number;
                            /** @description Units left out because their variant is not in the experiment, or had a weight of 0. */
                            unknownVariants: {
                                key: string;
                                units: number;
                            }[];
                            /** @description Covariates in which a variant differed from the control before the start. */
                            imbalances: {
                                metric: string;
                                covariate: string;
                                variant: string;
                                p: number;
                            }[];
                            findings: {
                                /** @description Such as `sample-ratio`, `crossovers`, `unknown-variants` or `imbalance`. */
                                code: string;
                                /**
                                 * @description An error makes `ok` false.
                                 * @enum {string}
                                 */
                                severity: "error" | "warning" | "note";
                                message: string;
                                metric?: string;
                                /** @description With `value`, the units that cause a sample ratio mismatch. */
                                dimension?: string;
                                value?: string | null;
                            }[];
                            /** @description The findings' messages. */
                            warnings: string[];
                        };
                        variants: {
                            key: string;
                            units: number;
                            /** @description The fraction of all units that the weights would give it. */
                            expectedShare: number;
                            /**
                             * @description Null for the control.
                             * @enum {string|null}
                             */
                            recommendation: "unhealthy" | "roll_back" | "ship" | "keep_running" | "no_difference" | "inconclusive" | null;
                            /** @description The recommendation and its grounds. Null for the control. */
                            summary: string | null;
                        }[];
                        metrics: {
                            key: string;
                            name: string;
                            /** @enum {string} */
                            type: "proportion" | "mean" | "ratio" | "quantile";
                            /** @enum {string} */
                            role: "goal" | "guardrail" | "exploratory";
                            /** @description A quantile's, such as 0.95. */
                            level: number | null;
                            /** @description The harm that a guardrail tolerates, as a fraction of the control. */
                            margin: number | null;
                            /** @description Larger values were lowered to this, in all variants alike. */
                            cap: number | null;
                            /** @description Units left out because they are still inside their window. */
                            pending: number;
                            /** @description Those on offer for variance reduction. */
                            covariates: string[];
                            /**
                             * @description Which way is better.
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            comparisons: {
                                variant: string;
                                /**
                                 * @description Only `ok` has intervals, p-values and a verdict.
                                 * @enum {string}
                                 */
                                status: "ok" | "no_data" | "too_few" | "tied" | "no_variance" | "skewed";
                                /** @description Why a verdict or the lift is missing, in plain words. */
                                explanation: string | null;
                                controlUnits: number;
                                units: number;
                                controlMean: number | null;
                                mean: number | null;
                                /** @description For this comparison alone. */
                                p: number | null;
                                /** @description Variant minus control, for this comparison alone. */
                                difference: {
                                    estimate: number | null;
                                    lower: number | null;
                                    upper: number | null;
                                };
                                /** @description The difference as a fraction of the control. Null when the control is 0. */
                                lift: {
                                    estimate: number;
                                    lower: number | null;
                                    upper: number | null;
                                } | null;
                                /** @description Holm among goals, Benjamini-Hochberg among exploratory metrics, `p` for a guardrail. */
                                adjustedP: number | null;
                                /** @description Excludes 0 exactly when the verdict is better or worse. */
                                adjustedDifference: {
                                    estimate: number | null;
                                    lower: number | null;
                                    upper: number | null;
                                };
                                adjustedLift: {
                                    estimate: number;
                                    lower: number | null;
                                    upper: number | null;
                                } | null;
                                /**
                                 * @description Follows `adjustedP`.
                                 * @enum {string}
                                 */
                                verdict: "better" | "worse" | "flat" | "no_verdict";
                                /** @description Allocation periods left out because a variant had under 2 units. */
                                periodsDropped: number;
                                /**
                                 * @description Null unless the metric is a guardrail.
                                 * @enum {string|null}
                                 */
                                guardrail: "breached" | "open" | "safe" | "clear" | null;
                                /** @description That the variant is better, under a flat prior. It decides nothing. */
                                chanceToBeat: number | null;
                                /** @description For each unit, in the metric's own terms, of shipping the variant or keeping the control. */
                                expectedLoss: {
                                    ifShip: number;
                                    ifKeep: number;
                                } | null;
                                /** @description Null when the figures are not adjusted for covariates. */
                                adjustment: {
                                    /** @description Those that were used. */
                                    covariates: string[];
                                    /** @description From 0 to 1. The same fraction of traffic is saved. */
                                    varianceSaved: number;
                                    /** @description Before the adjustment. */
                                    controlMean: number;
                                    /** @description Before the adjustment. */
                                    mean: number;
                                } | null;
                            }[];
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ResultsController_result: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The answer, in a sentence or a few. */
                        summary: string;
                        control: string;
                        regime: {
                            /** @enum {string} */
                            mode: "fixed" | "hybrid_running" | "hybrid_final" | "sequential";
                            alpha: number;
                            /** @description What replaces alpha in the goals' adjusted intervals. */
                            adjustedLevel: number;
                            description: string;
                        };
                        health: {
                            /** @description False makes every recommendation `unhealthy`. */
                            ok: boolean;
                            sampleRatio: {
                                /** @description Chi-square at a final look, otherwise the sequential test. */
                                p: number;
                                ok: boolean;
                            };
                            /** @description Units left out because they were seen in more than one variant. */
                            crossovers: number;
                            /** @description Units left out because their variant is not in the experiment, or had a weight of 0. */
                            unknownVariants: {
                                key: string;
                                units: number;
                            }[];
                            /** @description Covariates in which a variant differed from the control before the start. */
                            imbalances: {
                                metric: string;
                                covariate: string;
                                variant: string;
                                p: number;
                            }[];
                            findings: {
                                /** @description Such as `sample-ratio`, `crossovers`, `unknown-variants` or `imbalance`. */
                                code: string;
                                /**
                                 * @description An error makes `ok` false.
                                 * @enum {string}
                                 */
                                severity: "error" | "warning" | "note";
                                message: string;
                                metric?: string;
                                /** @description With `value`, the units that cause a sample ratio mismatch. */
                                dimension?: string;
                                value?: string | null;
                            }[];
                            /** @description The findings' messages. */
                            warnings: string[];
                        };
                        variants: {
                            key: string;
                            units: number;
                            /** @description The fraction of all units that the weights would give it. */
                            expectedShare: number;
                            /**
                             * @description Null for the control.
                             * @enum {string|null}
                             */
                            recommendation: "unhealthy" | "roll_back" | "ship" | "keep_running" | "no_difference" | "inconclusive" | null;
                            /** @description The recommendation and its grounds. Null for the control. */
                            summary: string | null;
                        }[];
                        metrics: {
                            key: string;
                            name: string;
                            /** @enum {string} */
                            type: "proportion" | "mean" | "ratio" | "quantile";
                            /** @enum {string} */
                            role: "goal" | "guardrail" | "exploratory";
                            /** @description A quantile's, such as 0.95. */
                            level: number | null;
                            /** @description The harm that a guardrail tolerates, as a fraction of the control. */
                            margin: number | null;
                            /** @description Larger values were lowered to this, in all variants alike. */
                            cap: number | null;
                            /** @description Units left out because they are still inside their window. */
                            pending: number;
                            /** @description Those on offer for variance reduction. */
                            covariates: string[];
                            /**
                             * @description Which way is better.
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            comparisons: {
                                variant: string;
                                /**
                                 * @description Only `ok` has intervals, p-values and a verdict.
                                 * @enum {string}
                                 */
                                status: "ok" | "no_data" | "too_few" | "tied" | "no_variance" | "skewed";
                                /** @description Why a verdict or the lift is missing, in plain words. */
                                explanation: string | null;
                                controlUnits: number;
                                units: number;
                                controlMean: number | null;
                                mean: number | null;
                                /** @description For this comparison alone. */
                                p: number | null;
                                /** @description Variant minus control, for this comparison alone. */
                                difference: {
                                    estimate: number | null;
                                    lower: number | null;
                                    upper: number | null;
                                };
                                /** @description The difference as a fraction of the control. Null when the control is 0. */
                                lift: {
                                    estimate: number;
                                    lower: number | null;
                                    upper: number | null;
                                } | null;
                                /** @description Holm among goals, Benjamini-Hochberg among exploratory metrics, `p` for a guardrail. */
                                adjustedP: number | null;
                                /** @description Excludes 0 exactly when the verdict is better or worse. */
                                adjustedDifference: {
                                    estimate: number | null;
                                    lower: number | null;
                                    upper: number | null;
                                };
                                adjustedLift: {
                                    estimate: number;
                                    lower: number | null;
                                    upper: number | null;
                                } | null;
                                /**
                                 * @description Follows `adjustedP`.
                                 * @enum {string}
                                 */
                                verdict: "better" | "worse" | "flat" | "no_verdict";
                                /** @description Allocation periods left out because a variant had under 2 units. */
                                periodsDropped: number;
                                /**
                                 * @description Null unless the metric is a guardrail.
                                 * @enum {string|null}
                                 */
                                guardrail: "breached" | "open" | "safe" | "clear" | null;
                                /** @description That the variant is better, under a flat prior. It decides nothing. */
                                chanceToBeat: number | null;
                                /** @description For each unit, in the metric's own terms, of shipping the variant or keeping the control. */
                                expectedLoss: {
                                    ifShip: number;
                                    ifKeep: number;
                                } | null;
                                /** @description Null when the figures are not adjusted for covariates. */
                                adjustment: {
                                    /** @description Those that were used. */
                                    covariates: string[];
                                    /** @description From 0 to 1. The same fraction of traffic is saved. */
                                    varianceSaved: number;
                                    /** @description Before the adjustment. */
                                    controlMean: number;
                                    /** @description Before the adjustment. */
                                    mean: number;
                                } | null;
                            }[];
                        }[];
                        experiment: string;
                        run: {
                            /** @description Counts from 1. */
                            number: number;
                            /** Format: date-time */
                            startedAt: string;
                            /**
                             * Format: date-time
                             * @description When it stopped, was restarted, or entered the current pause.
                             */
                            endedAt: string | null;
                            /** @description The pauses that were resumed. */
                            pauses: {
                                /** Format: date-time */
                                from: string;
                                /** Format: date-time */
                                to: string;
                            }[];
                            /** @description Each time that it paused itself, and why. */
                            harms?: {
                                /** Format: date-time */
                                at: string;
                                breaches: {
                                    metric: string;
                                    variant: string;
                                }[];
                                reason: string;
                            }[];
                        };
                        /**
                         * Format: date-time
                         * @description Every event acknowledged before this time has been read.
                         */
                        asOf: string;
                        /** @description Exposures from decisions that could not be stored. */
                        lostExposures: number;
                        /** @description Units left out because a crawler or an automated browser was exposed as them. */
                        bots: number;
                        /** @description Events that added nothing to a sum, because their value is missing or no usable number. */
                        skippedValues: {
                            metric: string;
                            events: number;
                        }[];
                        progress: {
                            units: number;
                            /** @description Those that have finished the windows of all goals and guardrails, which count towards the plan. */
                            finishedUnits: number;
                            plannedUnits: number | null;
                            plannedDate: string | null;
                            /** @description From 0 to 1, toward the nearer bound. Null without a plan. */
                            fraction: number | null;
                            /** @description Until the final look. Null if none is coming, or the pace is unknown. */
                            daysLeft: number | null;
                        };
                        finalLook: {
                            /** @enum {string} */
                            state: "unplanned" | "pending" | "taken" | "forfeited";
                            /** Format: date-time */
                            at: string | null;
                        };
                        /** @description Once a run is shipped, its result never changes. */
                        shipped: {
                            variant: string;
                            conclusion: string | null;
                            /** @description Why the results did not recommend it. */
                            warning: string | null;
                            by: string;
                            /** Format: date-time */
                            at: string;
                        } | null;
                        /** @description All the data so far, where there is more than the final look had. It changes no verdict. */
                        later: {
                            regime: {
                                /** @enum {string} */
                                mode: "fixed" | "hybrid_running" | "hybrid_final" | "sequential";
                                alpha: number;
                                /** @description What replaces alpha in the goals' adjusted intervals. */
                                adjustedLevel: number;
                                description: string;
                            };
                            health: {
                                /** @description False makes every recommendation `unhealthy`. */
                                ok: boolean;
                                sampleRatio: {
                                    /** @description Chi-square at a final look, otherwise the sequential test. */
                                    p: number;
                                    ok: boolean;
                                };
                                /** @description Units left out because they were seen in more than one variant. */
                                crossovers: number;
                                /** @description Units left out because their variant is not in the experiment, or had a weight of 0. */
                                unknownVariants: {
                                    key: string;
                                    units: number;
                                }[];
                                /** @description Covariates in which a variant differed from the control before the start. */
                                imbalances: {
                                    metric: string;
                                    covariate: string;
                                    variant: string;
                                    p: number;
                                }[];
                                findings: {
                                    /** @description Such as `sample-ratio`, `crossovers`, `unknown-variants` or `imbalance`. */
                                    code: string;
                                    /**
                                     * @description An error makes `ok` false.
                                     * @enum {string}
                                     */
                                    severity: "error" | "warning" | "note";
                                    message: string;
                                    metric?: string;
                                    /** @description With `value`, the units that cause a sample ratio mismatch. */
                                    dimension?: string;
                                    value?: string | null;
                                }[];
                                /** @description The findings' messages. */
                                warnings: string[];
                            };
                            variants: {
                                key: string;
                                units: number;
                            }[];
                            metrics: {
                                key: string;
                                name: string;
                                /** @enum {string} */
                                type: "proportion" | "mean" | "ratio" | "quantile";
                                /** @enum {string} */
                                role: "goal" | "guardrail" | "exploratory";
                                /** @description A quantile's, such as 0.95. */
                                level: number | null;
                                /** @description The harm that a guardrail tolerates, as a fraction of the control. */
                                margin: number | null;
                                /** @description Larger values were lowered to this, in all variants alike. */
                                cap: number | null;
                                /** @description Units left out because they are still inside their window. */
                                pending: number;
                                /** @description Those on offer for variance reduction. */
                                covariates: string[];
                                /**
                                 * @description Which way is better.
                                 * @enum {string}
                                 */
                                direction: "increase" | "decrease";
                                comparisons: {
                                    variant: string;
                                    /**
                                     * @description Only `ok` has intervals, p-values and a verdict.
                                     * @enum {string}
                                     */
                                    status: "ok" | "no_data" | "too_few" | "tied" | "no_variance" | "skewed";
                                    /** @description Why a verdict or the lift is missing, in plain words. */
                                    explanation: string | null;
                                    controlUnits: number;
                                    units: number;
                                    controlMean: number | null;
                                    mean: number | null;
                                    /** @description For this comparison alone. */
                                    p: number | null;
                                    /** @description Variant minus control, for this comparison alone. */
                                    difference: {
                                        estimate: number | null;
                                        lower: number | null;
                                        upper: number | null;
                                    };
                                    /** @description The difference as a fraction of the control. Null when the control is 0. */
                                    lift: {
                                        estimate: number;
                                        lower: number | null;
                                        upper: number | null;
                                    } | null;
                                    /** @description Holm among goals, Benjamini-Hochberg among exploratory metrics, `p` for a guardrail. */
                                    adjustedP: number | null;
                                    /** @description Excludes 0 exactly when the verdict is better or worse. */
                                    adjustedDifference: {
                                        estimate: number | null;
                                        lower: number | null;
                                        upper: number | null;
                                    };
                                    adjustedLift: {
                                        estimate: number;
                                        lower: number | null;
                                        upper: number | null;
                                    } | null;
                                    /**
                                     * @description Follows `adjustedP`.
                                     * @enum {string}
                                     */
                                    verdict: "better" | "worse" | "flat" | "no_verdict";
                                    /** @description Allocation periods left out because a variant had under 2 units. */
                                    periodsDropped: number;
                                    /**
                                     * @description Null unless the metric is a guardrail.
                                     * @enum {string|null}
                                     */
                                    guardrail: "breached" | "open" | "safe" | "clear" | null;
                                    /** @description That the variant is better, under a flat prior. It decides nothing. */
                                    chanceToBeat: number | null;
                                    /** @description For each unit, in the metric's own terms, of shipping the variant or keeping the control. */
                                    expectedLoss: {
                                        ifShip: number;
                                        ifKeep: number;
                                    } | null;
                                    /** @description Null when the figures are not adjusted for covariates. */
                                    adjustment: {
                                        /** @description Those that were used. */
                                        covariates: string[];
                                        /** @description From 0 to 1. The same fraction of traffic is saved. */
                                        varianceSaved: number;
                                        /** @description Before the adjustment. */
                                        controlMean: number;
                                        /** @description Before the adjustment. */
                                        mean: number;
                                    } | null;
                                }[];
                            }[];
                        } | null;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ResultsController_timeline: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
                /** @description One of the goals. By default, the first. */
                metric?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        run: number;
                        /** @description Null if the experiment has no goal. */
                        metric: string | null;
                        /** @enum {string} */
                        step: "hour" | "day";
                        timeZone: string;
                        points: {
                            /** Format: date-time */
                            start: string;
                            /**
                             * Format: date-time
                             * @description The figures cover everything before this time.
                             */
                            end: string;
                            variants: {
                                key: string;
                                units: number;
                            }[];
                            /** @description With always-valid intervals, each for its comparison alone. */
                            comparisons: {
                                variant: string;
                                /**
                                 * @description Only `ok` has intervals, p-values and a verdict.
                                 * @enum {string}
                                 */
                                status: "ok" | "no_data" | "too_few" | "tied" | "no_variance" | "skewed";
                                controlMean: number | null;
                                mean: number | null;
                                /** @description Variant minus control, for this comparison alone. */
                                difference: {
                                    estimate: number | null;
                                    lower: number | null;
                                    upper: number | null;
                                };
                                /** @description The difference as a fraction of the control. Null when the control is 0. */
                                lift: {
                                    estimate: number;
                                    lower: number | null;
                                    upper: number | null;
                                } | null;
                            }[];
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ResultsController_arrived: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        exposures: {
                            key: string;
                            count: number;
                            /** Format: date-time */
                            lastSeenAt: string | null;
                            /** @description Those that lack the id of the experiment's unit. An event may still count by a linked id. */
                            withoutUnit: number;
                            /** @description Whether the experiment has this variant. */
                            known: boolean;
                            /** @description Those from a client key, which do not count while it is private. */
                            untrusted: number;
                        }[];
                        goals: {
                            key: string;
                            count: number;
                            /** Format: date-time */
                            lastSeenAt: string | null;
                            /** @description Those that lack the id of the experiment's unit. An event may still count by a linked id. */
                            withoutUnit: number;
                            event: string;
                            /** @description For a sum, those whose value is missing or no usable number. */
                            withoutValue: number;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PlannerController_forecast: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Supplies the metric, unit, traffic, weights and number of goals. */
                    experiment?: string;
                    /** @description Its baseline is measured on recent events. */
                    metric?: string;
                    /** @description The smallest change worth finding, in percent of the baseline. */
                    effect?: number;
                    /** @description In place of `effect`: asks what this many days can find. */
                    days?: number;
                    /** @description A typed baseline, in percent. */
                    rate?: number;
                    /** @description A typed baseline, with `deviation`. */
                    mean?: number;
                    /** @description The standard deviation of a unit's value. */
                    deviation?: number;
                    /** @description New units a day, in place of the measured ones. */
                    dailyUnits?: number;
                    unit?: string;
                    /** @description The event at which units are exposed. By default, any. */
                    trigger?: string;
                    /** @description The percentage of those units that are in the audience. */
                    audience?: number;
                    traffic?: number;
                    /** @description The control's comes first. */
                    weights?: number[];
                    /** @description How many goals share the evidence. */
                    goals?: number;
                    /** @description The chance to find the effect if it is there, in percent. By default, 80. */
                    power?: number;
                    varianceReduction?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        summary: string;
                        notes: string[];
                        /** @description In percent of the baseline. */
                        effect: number;
                        /** @description Over all variants: what goes into the experiment's `plan`. */
                        units: number;
                        /** @description Until the final look. Null if unknown, or more than a year. */
                        days: number | null;
                        comparisons: number;
                        baseline: {
                            isRate: boolean;
                            mean: number;
                            /** @description Of one unit, after any variance reduction. */
                            deviation: number;
                            /** @description What it was measured on. Null if it was typed. */
                            measured: {
                                units: number;
                                days: number;
                            } | null;
                        };
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SteeringController_briefs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        experiment: string;
                        /** @description Null until the current run has been computed. */
                        latest: {
                            run: number;
                            /**
                             * Format: date-time
                             * @description Every event acknowledged before this time has been read.
                             */
                            asOf: string;
                            summary: string;
                            variants: {
                                key: string;
                                /**
                                 * @description Null for the control.
                                 * @enum {string|null}
                                 */
                                recommendation: "unhealthy" | "roll_back" | "ship" | "keep_running" | "no_difference" | "inconclusive" | null;
                            }[];
                            units: number;
                            daysLeft: number | null;
                            /** @description The variant that was shipped. */
                            shipped: string | null;
                        } | null;
                        /** @description Whether it waits for a refresh, since it or its metrics have changed. */
                        refreshing: boolean;
                        /** @description Whether the last refresh failed. The cause is in the server's log. */
                        failed: boolean;
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SteeringController_work: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Null unless it is being computed. */
                        work: {
                            stage: string;
                            fraction: number;
                        } | null;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SteeringController_ship: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What everyone gets from now on. */
                    variant: string;
                    /** @description What was learnt, kept with the results. */
                    conclusion?: string;
                    /** @description Ship it although the results recommend otherwise. */
                    force?: boolean;
                    /** @description The version that was seen. It is refused if there is a newer one. */
                    version?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The answer, in a sentence or a few. */
                        summary: string;
                        control: string;
                        regime: {
                            /** @enum {string} */
                            mode: "fixed" | "hybrid_running" | "hybrid_final" | "sequential";
                            alpha: number;
                            /** @description What replaces alpha in the goals' adjusted intervals. */
                            adjustedLevel: number;
                            description: string;
                        };
                        health: {
                            /** @description False makes every recommendation `unhealthy`. */
                            ok: boolean;
                            sampleRatio: {
                                /** @description Chi-square at a final look, otherwise the sequential test. */
                                p: number;
                                ok: boolean;
                            };
                            /** @description Units left out because they were seen in more than one variant. */
                            crossovers: number;
                            /** @description Units left out because their variant is not in the experiment, or had a weight of 0. */
                            unknownVariants: {
                                key: string;
                                units: number;
                            }[];
                            /** @description Covariates in which a variant differed from the control before the start. */
                            imbalances: {
                                metric: string;
                                covariate: string;
                                variant: string;
                                p: number;
                            }[];
                            findings: {
                                /** @description Such as `sample-ratio`, `crossovers`, `unknown-variants` or `imbalance`. */
                                code: string;
                                /**
                                 * @description An error makes `ok` false.
                                 * @enum {string}
                                 */
                                severity: "error" | "warning" | "note";
                                message: string;
                                metric?: string;
                                /** @description With `value`, the units that cause a sample ratio mismatch. */
                                dimension?: string;
                                value?: string | null;
                            }[];
                            /** @description The findings' messages. */
                            warnings: string[];
                        };
                        variants: {
                            key: string;
                            units: number;
                            /** @description The fraction of all units that the weights would give it. */
                            expectedShare: number;
                            /**
                             * @description Null for the control.
                             * @enum {string|null}
                             */
                            recommendation: "unhealthy" | "roll_back" | "ship" | "keep_running" | "no_difference" | "inconclusive" | null;
                            /** @description The recommendation and its grounds. Null for the control. */
                            summary: string | null;
                        }[];
                        metrics: {
                            key: string;
                            name: string;
                            /** @enum {string} */
                            type: "proportion" | "mean" | "ratio" | "quantile";
                            /** @enum {string} */
                            role: "goal" | "guardrail" | "exploratory";
                            /** @description A quantile's, such as 0.95. */
                            level: number | null;
                            /** @description The harm that a guardrail tolerates, as a fraction of the control. */
                            margin: number | null;
                            /** @description Larger values were lowered to this, in all variants alike. */
                            cap: number | null;
                            /** @description Units left out because they are still inside their window. */
                            pending: number;
                            /** @description Those on offer for variance reduction. */
                            covariates: string[];
                            /**
                             * @description Which way is better.
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            comparisons: {
                                variant: string;
                                /**
                                 * @description Only `ok` has intervals, p-values and a verdict.
                                 * @enum {string}
                                 */
                                status: "ok" | "no_data" | "too_few" | "tied" | "no_variance" | "skewed";
                                /** @description Why a verdict or the lift is missing, in plain words. */
                                explanation: string | null;
                                controlUnits: number;
                                units: number;
                                controlMean: number | null;
                                mean: number | null;
                                /** @description For this comparison alone. */
                                p: number | null;
                                /** @description Variant minus control, for this comparison alone. */
                                difference: {
                                    estimate: number | null;
                                    lower: number | null;
                                    upper: number | null;
                                };
                                /** @description The difference as a fraction of the control. Null when the control is 0. */
                                lift: {
                                    estimate: number;
                                    lower: number | null;
                                    upper: number | null;
                                } | null;
                                /** @description Holm among goals, Benjamini-Hochberg among exploratory metrics, `p` for a guardrail. */
                                adjustedP: number | null;
                                /** @description Excludes 0 exactly when the verdict is better or worse. */
                                adjustedDifference: {
                                    estimate: number | null;
                                    lower: number | null;
                                    upper: number | null;
                                };
                                adjustedLift: {
                                    estimate: number;
                                    lower: number | null;
                                    upper: number | null;
                                } | null;
                                /**
                                 * @description Follows `adjustedP`.
                                 * @enum {string}
                                 */
                                verdict: "better" | "worse" | "flat" | "no_verdict";
                                /** @description Allocation periods left out because a variant had under 2 units. */
                                periodsDropped: number;
                                /**
                                 * @description Null unless the metric is a guardrail.
                                 * @enum {string|null}
                                 */
                                guardrail: "breached" | "open" | "safe" | "clear" | null;
                                /** @description That the variant is better, under a flat prior. It decides nothing. */
                                chanceToBeat: number | null;
                                /** @description For each unit, in the metric's own terms, of shipping the variant or keeping the control. */
                                expectedLoss: {
                                    ifShip: number;
                                    ifKeep: number;
                                } | null;
                                /** @description Null when the figures are not adjusted for covariates. */
                                adjustment: {
                                    /** @description Those that were used. */
                                    covariates: string[];
                                    /** @description From 0 to 1. The same fraction of traffic is saved. */
                                    varianceSaved: number;
                                    /** @description Before the adjustment. */
                                    controlMean: number;
                                    /** @description Before the adjustment. */
                                    mean: number;
                                } | null;
                            }[];
                        }[];
                        experiment: string;
                        run: {
                            /** @description Counts from 1. */
                            number: number;
                            /** Format: date-time */
                            startedAt: string;
                            /**
                             * Format: date-time
                             * @description When it stopped, was restarted, or entered the current pause.
                             */
                            endedAt: string | null;
                            /** @description The pauses that were resumed. */
                            pauses: {
                                /** Format: date-time */
                                from: string;
                                /** Format: date-time */
                                to: string;
                            }[];
                            /** @description Each time that it paused itself, and why. */
                            harms?: {
                                /** Format: date-time */
                                at: string;
                                breaches: {
                                    metric: string;
                                    variant: string;
                                }[];
                                reason: string;
                            }[];
                        };
                        /**
                         * Format: date-time
                         * @description Every event acknowledged before this time has been read.
                         */
                        asOf: string;
                        /** @description Exposures from decisions that could not be stored. */
                        lostExposures: number;
                        /** @description Units left out because a crawler or an automated browser was exposed as them. */
                        bots: number;
                        /** @description Events that added nothing to a sum, because their value is missing or no usable number. */
                        skippedValues: {
                            metric: string;
                            events: number;
                        }[];
                        progress: {
                            units: number;
                            /** @description Those that have finished the windows of all goals and guardrails, which count towards the plan. */
                            finishedUnits: number;
                            plannedUnits: number | null;
                            plannedDate: string | null;
                            /** @description From 0 to 1, toward the nearer bound. Null without a plan. */
                            fraction: number | null;
                            /** @description Until the final look. Null if none is coming, or the pace is unknown. */
                            daysLeft: number | null;
                        };
                        finalLook: {
                            /** @enum {string} */
                            state: "unplanned" | "pending" | "taken" | "forfeited";
                            /** Format: date-time */
                            at: string | null;
                        };
                        /** @description Once a run is shipped, its result never changes. */
                        shipped: {
                            variant: string;
                            conclusion: string | null;
                            /** @description Why the results did not recommend it. */
                            warning: string | null;
                            by: string;
                            /** Format: date-time */
                            at: string;
                        } | null;
                        /** @description All the data so far, where there is more than the final look had. It changes no verdict. */
                        later: {
                            regime: {
                                /** @enum {string} */
                                mode: "fixed" | "hybrid_running" | "hybrid_final" | "sequential";
                                alpha: number;
                                /** @description What replaces alpha in the goals' adjusted intervals. */
                                adjustedLevel: number;
                                description: string;
                            };
                            health: {
                                /** @description False makes every recommendation `unhealthy`. */
                                ok: boolean;
                                sampleRatio: {
                                    /** @description Chi-square at a final look, otherwise the sequential test. */
                                    p: number;
                                    ok: boolean;
                                };
                                /** @description Units left out because they were seen in more than one variant. */
                                crossovers: number;
                                /** @description Units left out because their variant is not in the experiment, or had a weight of 0. */
                                unknownVariants: {
                                    key: string;
                                    units: number;
                                }[];
                                /** @description Covariates in which a variant differed from the control before the start. */
                                imbalances: {
                                    metric: string;
                                    covariate: string;
                                    variant: string;
                                    p: number;
                                }[];
                                findings: {
                                    /** @description Such as `sample-ratio`, `crossovers`, `unknown-variants` or `imbalance`. */
                                    code: string;
                                    /**
                                     * @description An error makes `ok` false.
                                     * @enum {string}
                                     */
                                    severity: "error" | "warning" | "note";
                                    message: string;
                                    metric?: string;
                                    /** @description With `value`, the units that cause a sample ratio mismatch. */
                                    dimension?: string;
                                    value?: string | null;
                                }[];
                                /** @description The findings' messages. */
                                warnings: string[];
                            };
                            variants: {
                                key: string;
                                units: number;
                            }[];
                            metrics: {
                                key: string;
                                name: string;
                                /** @enum {string} */
                                type: "proportion" | "mean" | "ratio" | "quantile";
                                /** @enum {string} */
                                role: "goal" | "guardrail" | "exploratory";
                                /** @description A quantile's, such as 0.95. */
                                level: number | null;
                                /** @description The harm that a guardrail tolerates, as a fraction of the control. */
                                margin: number | null;
                                /** @description Larger values were lowered to this, in all variants alike. */
                                cap: number | null;
                                /** @description Units left out because they are still inside their window. */
                                pending: number;
                                /** @description Those on offer for variance reduction. */
                                covariates: string[];
                                /**
                                 * @description Which way is better.
                                 * @enum {string}
                                 */
                                direction: "increase" | "decrease";
                                comparisons: {
                                    variant: string;
                                    /**
                                     * @description Only `ok` has intervals, p-values and a verdict.
                                     * @enum {string}
                                     */
                                    status: "ok" | "no_data" | "too_few" | "tied" | "no_variance" | "skewed";
                                    /** @description Why a verdict or the lift is missing, in plain words. */
                                    explanation: string | null;
                                    controlUnits: number;
                                    units: number;
                                    controlMean: number | null;
                                    mean: number | null;
                                    /** @description For this comparison alone. */
                                    p: number | null;
                                    /** @description Variant minus control, for this comparison alone. */
                                    difference: {
                                        estimate: number | null;
                                        lower: number | null;
                                        upper: number | null;
                                    };
                                    /** @description The difference as a fraction of the control. Null when the control is 0. */
                                    lift: {
                                        estimate: number;
                                        lower: number | null;
                                        upper: number | null;
                                    } | null;
                                    /** @description Holm among goals, Benjamini-Hochberg among exploratory metrics, `p` for a guardrail. */
                                    adjustedP: number | null;
                                    /** @description Excludes 0 exactly when the verdict is better or worse. */
                                    adjustedDifference: {
                                        estimate: number | null;
                                        lower: number | null;
                                        upper: number | null;
                                    };
                                    adjustedLift: {
                                        estimate: number;
                                        lower: number | null;
                                        upper: number | null;
                                    } | null;
                                    /**
                                     * @description Follows `adjustedP`.
                                     * @enum {string}
                                     */
                                    verdict: "better" | "worse" | "flat" | "no_verdict";
                                    /** @description Allocation periods left out because a variant had under 2 units. */
                                    periodsDropped: number;
                                    /**
                                     * @description Null unless the metric is a guardrail.
                                     * @enum {string|null}
                                     */
                                    guardrail: "breached" | "open" | "safe" | "clear" | null;
                                    /** @description That the variant is better, under a flat prior. It decides nothing. */
                                    chanceToBeat: number | null;
                                    /** @description For each unit, in the metric's own terms, of shipping the variant or keeping the control. */
                                    expectedLoss: {
                                        ifShip: number;
                                        ifKeep: number;
                                    } | null;
                                    /** @description Null when the figures are not adjusted for covariates. */
                                    adjustment: {
                                        /** @description Those that were used. */
                                        covariates: string[];
                                        /** @description From 0 to 1. The same fraction of traffic is saved. */
                                        varianceSaved: number;
                                        /** @description Before the adjustment. */
                                        controlMean: number;
                                        /** @description Before the adjustment. */
                                        mean: number;
                                    } | null;
                                }[];
                            }[];
                        } | null;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccelerationController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description For all environments together. */
                        budgetBytes: number;
                        /** @description By all environments together. */
                        usedBytes: number;
                        /**
                         * Format: date-time
                         * @description Null if the planner has not run since the server started.
                         */
                        plannedAt: string | null;
                        rollups: {
                            id: string;
                            kind: string;
                            /** @description The stored rows that it is made of, such as `events`. */
                            store: string;
                            description: string;
                            /** @enum {string} */
                            status: "building" | "ready";
                            rows: number;
                            bytes: number;
                            /** @description The stored rows that are folded into it. */
                            covered: number;
                            /** @description Those that were not at the last look. Queries read them raw. */
                            pending: number;
                            /** @description Spent building it and keeping it up. */
                            upkeepMs: number;
                            uses: number;
                            /** @description The estimated time of its queries on raw rows, less the time that they took. */
                            savedMs: number;
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            usedAt: string | null;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccelerationController_plan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Queries that take less from raw rows are left alone.
                     * @default 100
                     */
                    fastMs?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description For all environments together. */
                        budgetBytes: number;
                        /** @description By all environments together. */
                        usedBytes: number;
                        /**
                         * Format: date-time
                         * @description Null if the planner has not run since the server started.
                         */
                        plannedAt: string | null;
                        rollups: {
                            id: string;
                            kind: string;
                            /** @description The stored rows that it is made of, such as `events`. */
                            store: string;
                            description: string;
                            /** @enum {string} */
                            status: "building" | "ready";
                            rows: number;
                            bytes: number;
                            /** @description The stored rows that are folded into it. */
                            covered: number;
                            /** @description Those that were not at the last look. Queries read them raw. */
                            pending: number;
                            /** @description Spent building it and keeping it up. */
                            upkeepMs: number;
                            uses: number;
                            /** @description The estimated time of its queries on raw rows, less the time that they took. */
                            savedMs: number;
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            usedAt: string | null;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    QueriesController_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Such as `from events | by event measure count()`. */
                    pipeline: string;
                    /** @description Answers as for someone who may see only part of the data. */
                    viewer?: {
                        /**
                         * @description What row filters read as `viewer.NAME`.
                         * @default {}
                         */
                        attributes?: {
                            [key: string]: (string | number | boolean) | (string | number | boolean)[];
                        };
                        /**
                         * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                         * @default []
                         */
                        filters?: {
                            dataset: string;
                            condition: string;
                        }[];
                        /** @default [] */
                        masked?: {
                            dataset: string;
                            field: string;
                        }[];
                    };
                    /**
                     * @description False reads only raw rows.
                     * @default true
                     */
                    rollups?: boolean;
                    /** @description A name of your choice, by which to follow or cancel the query while it runs. */
                    id?: string;
                    /**
                     * @description The most rows to send. An export has them all.
                     * @default 1000
                     */
                    limit?: number;
                    /**
                     * @description False neither reads nor fills the result cache.
                     * @default true
                     */
                    cache?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        columns: {
                            name: string;
                            /**
                             * @description A `time` is ISO 8601 in UTC, and a `date` is written 2026-03-20.
                             * @enum {string}
                             */
                            type: "boolean" | "number" | "text" | "time" | "date" | "any";
                            /** @enum {string} */
                            role: "dimension" | "measure";
                            /**
                             * @description Set where each value is the start of such a period.
                             * @enum {string}
                             */
                            grain?: "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
                            /** @description Set for a count or a sum, to which a missing group adds nothing. */
                            additive?: boolean;
                        }[];
                        rows: unknown[][];
                        /** @description Whether there are rows past the limit. */
                        truncated: boolean;
                        notices: string[];
                        /**
                         * @description The dearest that any of its steps took.
                         * @enum {string}
                         */
                        route: "cache" | "rollup" | "raw";
                        tookMs: number;
                        /** @description In milliseconds since 1970, from the first up to but without the second. Null is an open end. */
                        period: {
                            from: number | null;
                            until: number | null;
                        };
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    QueriesController_explain: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Such as `from events | by event measure count()`. */
                    pipeline: string;
                    /** @description Answers as for someone who may see only part of the data. */
                    viewer?: {
                        /**
                         * @description What row filters read as `viewer.NAME`.
                         * @default {}
                         */
                        attributes?: {
                            [key: string]: (string | number | boolean) | (string | number | boolean)[];
                        };
                        /**
                         * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                         * @default []
                         */
                        filters?: {
                            dataset: string;
                            condition: string;
                        }[];
                        /** @default [] */
                        masked?: {
                            dataset: string;
                            field: string;
                        }[];
                    };
                    /**
                     * @description False reads only raw rows.
                     * @default true
                     */
                    rollups?: boolean;
                    /** @description A name of your choice, by which to follow or cancel the query while it runs. */
                    id?: string;
                    /**
                     * @description The most rows to send. An export has them all.
                     * @default 1000
                     */
                    limit?: number;
                    /**
                     * @description False neither reads nor fills the result cache.
                     * @default true
                     */
                    cache?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description One for each statement. An operator that computes on rows reads them in a step of its own. */
                        steps: {
                            /** @enum {string} */
                            route: "cache" | "rollup" | "raw";
                            reason: string;
                            sql: string;
                            parameters: (boolean | number | string)[];
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    QueriesController_check: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Such as `from events | by event measure count()`. */
                    pipeline: string;
                    /** @description Answers as for someone who may see only part of the data. */
                    viewer?: {
                        /**
                         * @description What row filters read as `viewer.NAME`.
                         * @default {}
                         */
                        attributes?: {
                            [key: string]: (string | number | boolean) | (string | number | boolean)[];
                        };
                        /**
                         * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                         * @default []
                         */
                        filters?: {
                            dataset: string;
                            condition: string;
                        }[];
                        /** @default [] */
                        masked?: {
                            dataset: string;
                            field: string;
                        }[];
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        diagnostics: {
                            /** @enum {string} */
                            severity: "error" | "warning";
                            /** @description Stable, such as `type-mismatch`. */
                            code: string;
                            /** @description What is wrong and what to do. */
                            message: string;
                            /** @description An offset into the text, in UTF-16 code units. */
                            from: number;
                            to: number;
                            /** @description Counted from 1, as is the column. */
                            line: number;
                            column: number;
                            /** @description Text that mends it, put between `from` and `to`. */
                            replacement?: string;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    QueriesController_export: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Such as `from events | by event measure count()`. */
                    pipeline: string;
                    /** @description Answers as for someone who may see only part of the data. */
                    viewer?: {
                        /**
                         * @description What row filters read as `viewer.NAME`.
                         * @default {}
                         */
                        attributes?: {
                            [key: string]: (string | number | boolean) | (string | number | boolean)[];
                        };
                        /**
                         * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                         * @default []
                         */
                        filters?: {
                            dataset: string;
                            condition: string;
                        }[];
                        /** @default [] */
                        masked?: {
                            dataset: string;
                            field: string;
                        }[];
                    };
                    /**
                     * @description False reads only raw rows.
                     * @default true
                     */
                    rollups?: boolean;
                    /** @description A name of your choice, by which to follow or cancel the query while it runs. */
                    id?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    QueriesController_values: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    dataset: string;
                    /** @description As a formula writes it, such as `properties.country`. */
                    field: string;
                    /** @description Only texts that contain this, in any case. */
                    search?: string;
                    /** @description Answers as for someone who may see only part of the data. */
                    viewer?: {
                        /**
                         * @description What row filters read as `viewer.NAME`.
                         * @default {}
                         */
                        attributes?: {
                            [key: string]: (string | number | boolean) | (string | number | boolean)[];
                        };
                        /**
                         * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                         * @default []
                         */
                        filters?: {
                            dataset: string;
                            condition: string;
                        }[];
                        /** @default [] */
                        masked?: {
                            dataset: string;
                            field: string;
                        }[];
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The most frequent first. */
                        values: unknown[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    QueriesController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        pipeline: string;
                        source: string;
                        by: string;
                        /** Format: date-time */
                        startedAt: string;
                        /** @description How far its statement is, from 0 to 1. Null while it waits. */
                        fraction: number | null;
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    QueriesController_cancel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AudiencesController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ComputedAttribute"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AudiencesController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Rules read it as `profile.KEY`. */
                    key: string;
                    /** @default null */
                    description?: string | null;
                    /**
                     * @description Whose profiles get it.
                     * @default userId
                     */
                    unit?: string;
                    /** @description A pipeline with two columns: the ids, named as the unit, and the value. It sees only events that came with a server key. */
                    query: string;
                    /**
                     * @description How often it is computed.
                     * @default 15
                     */
                    everyMinutes?: number;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Rules read it as `profile.KEY`. */
                        key: string;
                        /** @default null */
                        description: string | null;
                        /**
                         * @description Whose profiles get it.
                         * @default userId
                         */
                        unit: string;
                        /** @description A pipeline with two columns: the ids, named as the unit, and the value. It sees only events that came with a server key. */
                        query: string;
                        /**
                         * @description How often it is computed.
                         * @default 15
                         */
                        everyMinutes: number;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AudiencesController_replace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default null */
                    description?: string | null;
                    /**
                     * @description Whose profiles get it.
                     * @default userId
                     */
                    unit?: string;
                    /** @description A pipeline with two columns: the ids, named as the unit, and the value. It sees only events that came with a server key. */
                    query: string;
                    /**
                     * @description How often it is computed.
                     * @default 15
                     */
                    everyMinutes?: number;
                };
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AudiencesController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AudiencesController_compute: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Filling"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AudiencesController_fill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Filling"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BoardsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BoardsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                    name: string;
                    description?: string;
                    /**
                     * @description Lets a reader choose the period of every tile, also through a link.
                     * @default false
                     */
                    rangeFilter?: boolean;
                    /** @default [] */
                    filters?: {
                        key: string;
                        label: string;
                        dataset: string;
                        /** @description As a formula writes it, such as `properties.country`. */
                        field: string;
                    }[];
                    /**
                     * @description They fill the grid in this order.
                     * @default []
                     */
                    tiles?: {
                        key: string;
                        title: string;
                        pipeline: string;
                        /**
                         * @default {
                         *       "kind": "table"
                         *     }
                         */
                        chart?: {
                            /** @enum {string} */
                            kind: "table" | "pivot" | "line" | "bar" | "funnel" | "cohort" | "histogram" | "number";
                            /** @description How many of the last dimensions a pivot lays across. */
                            across?: number;
                        };
                        /**
                         * @description In twelfths of the board's width.
                         * @default 6
                         */
                        width?: number;
                        /**
                         * @description In rows of the grid.
                         * @default 4
                         */
                        height?: number;
                    }[];
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BoardsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BoardsController_replace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    description?: string;
                    /**
                     * @description Lets a reader choose the period of every tile, also through a link.
                     * @default false
                     */
                    rangeFilter?: boolean;
                    /** @default [] */
                    filters?: {
                        key: string;
                        label: string;
                        dataset: string;
                        /** @description As a formula writes it, such as `properties.country`. */
                        field: string;
                    }[];
                    /**
                     * @description They fill the grid in this order.
                     * @default []
                     */
                    tiles?: {
                        key: string;
                        title: string;
                        pipeline: string;
                        /**
                         * @default {
                         *       "kind": "table"
                         *     }
                         */
                        chart?: {
                            /** @enum {string} */
                            kind: "table" | "pivot" | "line" | "bar" | "funnel" | "cohort" | "histogram" | "number";
                            /** @description How many of the last dimensions a pivot lays across. */
                            across?: number;
                        };
                        /**
                         * @description In twelfths of the board's width.
                         * @default 6
                         */
                        width?: number;
                        /**
                         * @description In rows of the grid.
                         * @default 4
                         */
                        height?: number;
                    }[];
                    /** @description The version that was edited. The change is refused if there is a newer one. */
                    version?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BoardsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TilesController_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                tile: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description For the key of a filter, the values to keep. Null stands for an empty field.
                     * @default {}
                     */
                    filters?: {
                        [key: string]: ((string | number | boolean) | null)[];
                    };
                    range?: {
                        last: number;
                        /** @enum {string} */
                        grain: "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
                    } | {
                        /** Format: date */
                        first: string;
                        /** Format: date */
                        final: string;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        columns: {
                            name: string;
                            /**
                             * @description A `time` is ISO 8601 in UTC, and a `date` is written 2026-03-20.
                             * @enum {string}
                             */
                            type: "boolean" | "number" | "text" | "time" | "date" | "any";
                            /** @enum {string} */
                            role: "dimension" | "measure";
                            /**
                             * @description Set where each value is the start of such a period.
                             * @enum {string}
                             */
                            grain?: "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
                            /** @description Set for a count or a sum, to which a missing group adds nothing. */
                            additive?: boolean;
                        }[];
                        rows: unknown[][];
                        /** @description Whether there are rows past the limit. */
                        truncated: boolean;
                        notices: string[];
                        /**
                         * @description The dearest that any of its steps took.
                         * @enum {string}
                         */
                        route: "cache" | "rollup" | "raw";
                        tookMs: number;
                        /** @description In milliseconds since 1970, from the first up to but without the second. Null is an open end. */
                        period: {
                            from: number | null;
                            until: number | null;
                        };
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TilesController_export: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                tile: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description For the key of a filter, the values to keep. Null stands for an empty field.
                     * @default {}
                     */
                    filters?: {
                        [key: string]: ((string | number | boolean) | null)[];
                    };
                    range?: {
                        last: number;
                        /** @enum {string} */
                        grain: "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
                    } | {
                        /** Format: date */
                        first: string;
                        /** Format: date */
                        final: string;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TilesController_values: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                filter: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Only texts that contain this, in any case. */
                    search?: string;
                    range?: {
                        last: number;
                        /** @enum {string} */
                        grain: "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
                    } | {
                        /** Format: date */
                        first: string;
                        /** Format: date */
                        final: string;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The most frequent first. */
                        values: unknown[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LinksController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LinksController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Whom or what it is for. Its viewers never see this. */
                    name: string;
                    /**
                     * @description Whom it is computed for. The datasets' own row filters and masks hold unless it is null.
                     * @default {}
                     */
                    viewer?: {
                        /**
                         * @description What row filters read as `viewer.NAME`.
                         * @default {}
                         */
                        attributes?: {
                            [key: string]: (string | number | boolean) | (string | number | boolean)[];
                        };
                        /**
                         * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                         * @default []
                         */
                        filters?: {
                            dataset: string;
                            condition: string;
                        }[];
                        /** @default [] */
                        masked?: {
                            dataset: string;
                            field: string;
                        }[];
                    } | null;
                    /**
                     * Format: date-time
                     * @default null
                     */
                    expiresAt?: string | null;
                    target: {
                        /** @enum {string} */
                        kind: "board";
                        board: string;
                    } | {
                        /** @enum {string} */
                        kind: "tile";
                        board: string;
                        tile: string;
                    } | {
                        /** @enum {string} */
                        kind: "experiment";
                        experiment: string;
                    };
                    /**
                     * @description It has no secret, and opens only with a token that your backend has signed.
                     * @default false
                     */
                    signed?: boolean;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @description Whom or what it is for. Its viewers never see this. */
                        name: string;
                        viewer: {
                            /**
                             * @description What row filters read as `viewer.NAME`.
                             * @default {}
                             */
                            attributes: {
                                [key: string]: (string | number | boolean) | (string | number | boolean)[];
                            };
                            /**
                             * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                             * @default []
                             */
                            filters: {
                                dataset: string;
                                condition: string;
                            }[];
                            /** @default [] */
                            masked: {
                                dataset: string;
                                field: string;
                            }[];
                        } | null;
                        /**
                         * Format: date-time
                         * @default null
                         */
                        expiresAt: string | null;
                        target: {
                            /** @enum {string} */
                            kind: "board";
                            board: string;
                        } | {
                            /** @enum {string} */
                            kind: "tile";
                            board: string;
                            tile: string;
                        } | {
                            /** @enum {string} */
                            kind: "experiment";
                            experiment: string;
                        };
                        /**
                         * @description It has no secret, and opens only with a token that your backend has signed.
                         * @default false
                         */
                        signed: boolean;
                        /** Format: date-time */
                        createdAt: string;
                        /** @description Opens `/embed#TOKEN`. It is shown only now. Null for a signed link. */
                        token: string | null;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LinksController_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LinksController_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    viewer?: {
                        /**
                         * @description What row filters read as `viewer.NAME`.
                         * @default {}
                         */
                        attributes?: {
                            [key: string]: (string | number | boolean) | (string | number | boolean)[];
                        };
                        /**
                         * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                         * @default []
                         */
                        filters?: {
                            dataset: string;
                            condition: string;
                        }[];
                        /** @default [] */
                        masked?: {
                            dataset: string;
                            field: string;
                        }[];
                    } | null;
                    /** Format: date-time */
                    expiresAt?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SharedController_open: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        timeZone: string;
                        board?: {
                            /** @description Null for the link to one tile. */
                            name: string | null;
                            description?: string;
                            /**
                             * @description Lets a reader choose the period of every tile, also through a link.
                             * @default false
                             */
                            rangeFilter: boolean;
                            filters: {
                                key: string;
                                label: string;
                            }[];
                            tiles: {
                                key: string;
                                title: string;
                                /**
                                 * @default {
                                 *       "kind": "table"
                                 *     }
                                 */
                                chart: {
                                    /** @enum {string} */
                                    kind: "table" | "pivot" | "line" | "bar" | "funnel" | "cohort" | "histogram" | "number";
                                    /** @description How many of the last dimensions a pivot lays across. */
                                    across?: number;
                                };
                                /**
                                 * @description In twelfths of the board's width.
                                 * @default 6
                                 */
                                width: number;
                                /**
                                 * @description In rows of the grid.
                                 * @default 4
                                 */
                                height: number;
                            }[];
                        };
                        experiment?: {
                            name: string;
                            /** @description Of its latest run. Null while it is a draft. */
                            result: {
                                /** @description The answer, in a sentence or a few. */
                                summary: string;
                                control: string;
                                regime: {
                                    /** @enum {string} */
                                    mode: "fixed" | "hybrid_running" | "hybrid_final" | "sequential";
                                    alpha: number;
                                    /** @description What replaces alpha in the goals' adjusted intervals. */
                                    adjustedLevel: number;
                                    description: string;
                                };
                                health: {
                                    /** @description False makes every recommendation `unhealthy`. */
                                    ok: boolean;
                                };
                                variants: {
                                    key: string;
                                    units: number;
                                    /** @description The fraction of all units that the weights would give it. */
                                    expectedShare: number;
                                    /**
                                     * @description Null for the control.
                                     * @enum {string|null}
                                     */
                                    recommendation: "unhealthy" | "roll_back" | "ship" | "keep_running" | "no_difference" | "inconclusive" | null;
                                    /** @description The recommendation and its grounds. Null for the control. */
                                    summary: string | null;
                                }[];
                                metrics: {
                                    key: string;
                                    name: string;
                                    /** @enum {string} */
                                    type: "proportion" | "mean" | "ratio" | "quantile";
                                    /** @enum {string} */
                                    role: "goal" | "guardrail" | "exploratory";
                                    /** @description A quantile's, such as 0.95. */
                                    level: number | null;
                                    /** @description The harm that a guardrail tolerates, as a fraction of the control. */
                                    margin: number | null;
                                    /** @description Larger values were lowered to this, in all variants alike. */
                                    cap: number | null;
                                    /** @description Units left out because they are still inside their window. */
                                    pending: number;
                                    /** @description Those on offer for variance reduction. */
                                    covariates: string[];
                                    /**
                                     * @description Which way is better.
                                     * @enum {string}
                                     */
                                    direction: "increase" | "decrease";
                                    comparisons: {
                                        variant: string;
                                        /**
                                         * @description Only `ok` has intervals, p-values and a verdict.
                                         * @enum {string}
                                         */
                                        status: "ok" | "no_data" | "too_few" | "tied" | "no_variance" | "skewed";
                                        /** @description Why a verdict or the lift is missing, in plain words. */
                                        explanation: string | null;
                                        controlUnits: number;
                                        units: number;
                                        controlMean: number | null;
                                        mean: number | null;
                                        /** @description For this comparison alone. */
                                        p: number | null;
                                        /** @description Variant minus control, for this comparison alone. */
                                        difference: {
                                            estimate: number | null;
                                            lower: number | null;
                                            upper: number | null;
                                        };
                                        /** @description The difference as a fraction of the control. Null when the control is 0. */
                                        lift: {
                                            estimate: number;
                                            lower: number | null;
                                            upper: number | null;
                                        } | null;
                                        /** @description Holm among goals, Benjamini-Hochberg among exploratory metrics, `p` for a guardrail. */
                                        adjustedP: number | null;
                                        /** @description Excludes 0 exactly when the verdict is better or worse. */
                                        adjustedDifference: {
                                            estimate: number | null;
                                            lower: number | null;
                                            upper: number | null;
                                        };
                                        adjustedLift: {
                                            estimate: number;
                                            lower: number | null;
                                            upper: number | null;
                                        } | null;
                                        /**
                                         * @description Follows `adjustedP`.
                                         * @enum {string}
                                         */
                                        verdict: "better" | "worse" | "flat" | "no_verdict";
                                        /** @description Allocation periods left out because a variant had under 2 units. */
                                        periodsDropped: number;
                                        /**
                                         * @description Null unless the metric is a guardrail.
                                         * @enum {string|null}
                                         */
                                        guardrail: "breached" | "open" | "safe" | "clear" | null;
                                        /** @description That the variant is better, under a flat prior. It decides nothing. */
                                        chanceToBeat: number | null;
                                        /** @description For each unit, in the metric's own terms, of shipping the variant or keeping the control. */
                                        expectedLoss: {
                                            ifShip: number;
                                            ifKeep: number;
                                        } | null;
                                        /** @description Null when the figures are not adjusted for covariates. */
                                        adjustment: {
                                            /** @description Those that were used. */
                                            covariates: string[];
                                            /** @description From 0 to 1. The same fraction of traffic is saved. */
                                            varianceSaved: number;
                                            /** @description Before the adjustment. */
                                            controlMean: number;
                                            /** @description Before the adjustment. */
                                            mean: number;
                                        } | null;
                                    }[];
                                }[];
                                /** Format: date-time */
                                asOf: string;
                            } | null;
                        };
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SharedController_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tile: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description For the key of a filter, the values to keep. Null stands for an empty field.
                     * @default {}
                     */
                    filters?: {
                        [key: string]: ((string | number | boolean) | null)[];
                    };
                    range?: {
                        last: number;
                        /** @enum {string} */
                        grain: "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
                    } | {
                        /** Format: date */
                        first: string;
                        /** Format: date */
                        final: string;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        columns: {
                            name: string;
                            /**
                             * @description A `time` is ISO 8601 in UTC, and a `date` is written 2026-03-20.
                             * @enum {string}
                             */
                            type: "boolean" | "number" | "text" | "time" | "date" | "any";
                            /** @enum {string} */
                            role: "dimension" | "measure";
                            /**
                             * @description Set where each value is the start of such a period.
                             * @enum {string}
                             */
                            grain?: "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
                            /** @description Set for a count or a sum, to which a missing group adds nothing. */
                            additive?: boolean;
                        }[];
                        rows: unknown[][];
                        /** @description Whether there are rows past the limit. */
                        truncated: boolean;
                        notices: string[];
                        /** @description In milliseconds since 1970, from the first up to but without the second. Null is an open end. */
                        period: {
                            from: number | null;
                            until: number | null;
                        };
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SharedController_export: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tile: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description For the key of a filter, the values to keep. Null stands for an empty field.
                     * @default {}
                     */
                    filters?: {
                        [key: string]: ((string | number | boolean) | null)[];
                    };
                    range?: {
                        last: number;
                        /** @enum {string} */
                        grain: "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
                    } | {
                        /** Format: date */
                        first: string;
                        /** Format: date */
                        final: string;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SharedController_values: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                filter: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Only texts that contain this, in any case. */
                    search?: string;
                    range?: {
                        last: number;
                        /** @enum {string} */
                        grain: "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
                    } | {
                        /** Format: date */
                        first: string;
                        /** Format: date */
                        final: string;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The most frequent first. */
                        values: unknown[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SubscriptionsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Whether the server has been given a mail server. */
                        canSend: boolean;
                        subscriptions: components["schemas"]["Subscription"][];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SubscriptionsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Each gets an e-mail of their own. */
                    recipients: string[];
                    schedule: {
                        /** @enum {string} */
                        every: "day";
                        /**
                         * @description In the project's time zone.
                         * @default 08:00
                         */
                        at?: string;
                    } | {
                        /** @enum {string} */
                        every: "week";
                        /**
                         * @description 1 is Monday.
                         * @default 1
                         */
                        on?: number;
                        /**
                         * @description In the project's time zone.
                         * @default 08:00
                         */
                        at?: string;
                    } | {
                        /** @enum {string} */
                        every: "month";
                        /**
                         * @description In a shorter month, its last day.
                         * @default 1
                         */
                        on?: number;
                        /**
                         * @description In the project's time zone.
                         * @default 08:00
                         */
                        at?: string;
                    };
                    /**
                     * @description Whom it is computed for. The datasets' own row filters and masks hold unless it is null.
                     * @default {}
                     */
                    viewer?: {
                        /**
                         * @description What row filters read as `viewer.NAME`.
                         * @default {}
                         */
                        attributes?: {
                            [key: string]: (string | number | boolean) | (string | number | boolean)[];
                        };
                        /**
                         * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                         * @default []
                         */
                        filters?: {
                            dataset: string;
                            condition: string;
                        }[];
                        /** @default [] */
                        masked?: {
                            dataset: string;
                            field: string;
                        }[];
                    } | null;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SubscriptionsController_replace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Each gets an e-mail of their own. */
                    recipients: string[];
                    schedule: {
                        /** @enum {string} */
                        every: "day";
                        /**
                         * @description In the project's time zone.
                         * @default 08:00
                         */
                        at?: string;
                    } | {
                        /** @enum {string} */
                        every: "week";
                        /**
                         * @description 1 is Monday.
                         * @default 1
                         */
                        on?: number;
                        /**
                         * @description In the project's time zone.
                         * @default 08:00
                         */
                        at?: string;
                    } | {
                        /** @enum {string} */
                        every: "month";
                        /**
                         * @description In a shorter month, its last day.
                         * @default 1
                         */
                        on?: number;
                        /**
                         * @description In the project's time zone.
                         * @default 08:00
                         */
                        at?: string;
                    };
                    /**
                     * @description Whom it is computed for. The datasets' own row filters and masks hold unless it is null.
                     * @default {}
                     */
                    viewer?: {
                        /**
                         * @description What row filters read as `viewer.NAME`.
                         * @default {}
                         */
                        attributes?: {
                            [key: string]: (string | number | boolean) | (string | number | boolean)[];
                        };
                        /**
                         * @description Each limits a dataset and those that join it. A dataset that none of them limits is refused.
                         * @default []
                         */
                        filters?: {
                            dataset: string;
                            condition: string;
                        }[];
                        /** @default [] */
                        masked?: {
                            dataset: string;
                            field: string;
                        }[];
                    } | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SubscriptionsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SubscriptionsController_send: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ImportsController_watch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Import"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProfilesController_summary: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profiles"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProfilesController_import: {
        parameters: {
            query?: {
                /** @description The file's name, for messages and the audit log. */
                name?: string;
                /** @description The column of ids. By default the one named as the unit, or `id`. */
                id?: string;
                /** @description Of a text file that is not UTF-8, such as `windows-1252`. */
                encoding?: string;
                /** @description Columns to keep as text, whatever they look like. */
                text?: string[];
                /** @description Settles numbers such as 1,234. */
                decimal?: "point" | "comma";
                /** @description The context attribute that holds the id. */
                unit?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Import"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProfilesController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                unit: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProfilesController_replace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                unit: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What rules read as `profile.*`. Null removes an attribute. */
                    attributes: {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProfilesController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                unit: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProfilesController_merge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                unit: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What rules read as `profile.*`. Null removes an attribute. */
                    attributes: {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
